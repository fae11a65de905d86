// A modal form. The browser keeps the focus inside it, and gives the focus back when it closes.
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { messages } from "../language/language.ts";
import { type Fields, Form } from "./form.tsx";

interface DialogProps {
  readonly title: string;
  /** The label of the button that submits. */
  readonly action: string;
  readonly children: ComponentChildren;
  onSubmit(fields: Fields): unknown;
  /** Without it, the dialog can't be dismissed. */
  onClose?(): void;
}

export function Dialog({ title, action, children, onSubmit, onClose }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const open = (): void => dialog.current?.showModal();
  const close = (): void => dialog.current?.close();
  useLayoutEffect(open, []);
  async function submit(fields: Fields): Promise<void> {
    await onSubmit(fields);
    if (onClose) close();
  }
  return (
    <dialog ref={dialog} class="card" aria-labelledby={titleId} onClose={onClose ?? open}>
      <Form class="stack" onSubmit={submit}>
        <h2 id={titleId}>{title}</h2>
        {children}
        <div class="row end">
          {onClose && (
            <button type="button" onClick={close}>
              {messages.value.cancel}
            </button>
          )}
          <button type="submit" class="primary">
            {action}
          </button>
        </div>
      </Form>
    </dialog>
  );
}
