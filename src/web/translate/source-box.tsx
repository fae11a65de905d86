// A plain textarea, so that input methods and undo work, over a copy of its text that carries the marks.
import type { TargetedEvent, TargetedMouseEvent, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Line } from "../api/translation.ts";
import { messages } from "../language/language.ts";
import type { Typing } from "../parts/use-typing.ts";
import { MarkedLine } from "./marked-line.tsx";

interface SourceBoxProps {
  readonly typing: Typing;
  /** A line keeps its marks while others are edited. */
  readonly lines?: readonly Line[];
  onSelect(text: string): void;
}

/** The click has placed the caret. If it was on a name, the name gets it too. */
function clickThrough({ currentTarget, clientX, clientY }: TargetedMouseEvent<HTMLTextAreaElement>): void {
  if (currentTarget.selectionStart !== currentTarget.selectionEnd) return;
  const below = document.elementsFromPoint(clientX, clientY) as HTMLElement[];
  below.find((element) => element.matches("mark"))?.click();
}

export function SourceBox({ typing, lines, onSelect }: SourceBoxProps): VNode {
  const t = messages.value;
  const translated = useMemo(() => new Map(lines?.map((line) => [line.source, line])), [lines]);
  const select = ({ currentTarget: box }: TargetedEvent<HTMLTextAreaElement>): void =>
    onSelect(box.value.slice(box.selectionStart, box.selectionEnd).trim());
  const marked = (source: string): VNode => (
    <MarkedLine line={translated.get(source) ?? { source, text: "", names: [] }} side="source" />
  );
  return (
    <div class="scroller">
      <div class="source-box">
        <div class="text" lang="ja" aria-hidden="true">
          {lines ? typing.shown.split("\n").map(marked) : `${typing.shown}\n`}
        </div>
        <textarea
          class="text"
          lang="ja"
          aria-label={t.japanese}
          placeholder={t.text.placeholder}
          spellcheck={false}
          {...typing.field}
          onClick={clickThrough}
          onSelect={select}
          onPointerUp={select}
          onKeyUp={select}
        />
      </div>
    </div>
  );
}
