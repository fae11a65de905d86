// One side of a line, with its names marked. The marks are for the pointer: the keyboard has the list of names.
import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Line, Name } from "../api/translation.ts";
import { messages } from "../language/language.ts";
import { nameHandlers, pointedName } from "./chosen-name.ts";
import { piecesOf, type Side } from "./pieces.ts";

function Mark({ name, text }: { name: Name; text: string }): VNode {
  const isLit = useComputed(() => pointedName.value === name.source);
  return (
    <mark
      data-origin={name.origin}
      data-lit={isLit}
      title={messages.value.names.reasons[name.origin]}
      {...nameHandlers(name)}
    >
      {text}
    </mark>
  );
}

/** It is kept between renders, since a long text has thousands and a keystroke changes one. */
export const MarkedLine = ({ line, side }: { line: Line; side: Side }): VNode =>
  useMemo(
    () => (
      <p class="line" lang={side === "source" ? "ja" : "en"}>
        {piecesOf(line, side).map(({ text, name }) =>
          name ? <Mark key={name.source + name.sourceSpan} name={name} text={text} /> : text,
        )}
      </p>
    ),
    [line, side],
  );
