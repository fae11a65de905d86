// The text of a field, and the same without what an input method has yet to convert.
import type { TargetedEvent, TargetedInputEvent } from "preact";
import { useState } from "preact/hooks";

type Field = HTMLInputElement | HTMLTextAreaElement;

export interface Typing {
  readonly shown: string;
  /** Stays as it was while a reading is being composed: かんじ is not worth a request on its way to 漢字. */
  readonly settled: string;
  set(text: string): void;
  readonly field: {
    readonly value: string;
    onInput(event: TargetedInputEvent<Field>): void;
    onCompositionEnd(event: TargetedEvent<Field>): void;
  };
}

/** How long typing must pause before a request, in ms. */
export const PAUSE = 300;

export function useTyping(): Typing {
  const [{ shown, settled }, setState] = useState({ shown: "", settled: "" });
  const set = (text: string): void => setState({ shown: text, settled: text });
  return {
    shown,
    settled,
    set,
    field: {
      value: shown,
      onInput: ({ isComposing, currentTarget: { value } }) =>
        isComposing ? setState((old) => ({ ...old, shown: value })) : set(value),
      onCompositionEnd: ({ currentTarget }) => set(currentTarget.value),
    },
  };
}
