// A form that is sent once at a time, and that keeps what was typed if it fails.
import type { ComponentChildren, InputHTMLAttributes, TargetedSubmitEvent, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Failure } from "./failure.tsx";

export type Fields = Readonly<Record<string, string>>;

interface FormProps {
  readonly class?: string;
  readonly children: ComponentChildren;
  /** `fields` include the name and value of the button that was pressed. */
  onSubmit(fields: Fields, form: HTMLFormElement): unknown;
}

export function Form({ onSubmit, children, ...rest }: FormProps): VNode {
  const [error, setError] = useState<unknown>();
  const sending = useRef(false);
  async function submit(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (sending.current) return;
    const form = event.currentTarget;
    const fields = Array.from(new FormData(form, event.submitter), ([name, value]) => [name, String(value).trim()]);
    sending.current = true;
    setError(undefined);
    try {
      await onSubmit(Object.fromEntries(fields), form);
    } catch (failure) {
      setError(failure);
    }
    sending.current = false;
  }
  return (
    <form {...rest} autocomplete="off" onSubmit={submit}>
      {children}
      <Failure error={error} />
    </form>
  );
}

/** Spaces alone don't fill a required field. */
export const Field = ({ label, ...input }: { label: string } & InputHTMLAttributes<HTMLInputElement>): VNode => (
  <label class="field">
    {label}
    <input spellcheck={false} autocapitalize="off" pattern={input.required ? ".*\\S.*" : undefined} {...input} />
  </label>
);
