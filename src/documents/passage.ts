// What a format's reader gives: passages to translate, each with a way to write its translation into the text.
import type { Source } from "../io/read-text.ts";
import { hasJapanese } from "../japanese/script.ts";
import { countBefore, type Span } from "../japanese/span.ts";
import type { Inline, Tag } from "../translate/inline/inline.ts";

/** A span stands for that part of the file, with any edits inside it. */
export type Markup = readonly (string | Span)[];

export interface MarkupTag extends Tag {
  readonly markup: Markup;
  /** Pairs it with its partner, in a format that does not nest its tags. */
  readonly key?: string;
  /** A sentence may run over it, as it can't over a tab. */
  readonly isLineBreak?: boolean;
  /** An object that is mostly an ornament. */
  readonly isPicture?: boolean;
}

export type Content = Inline<MarkupTag>;

export interface Edit extends Span {
  readonly markup: Markup;
}

export interface Passage {
  /** Where it begins in its text, for messages. */
  readonly start: number;
  readonly content: Content;
  /** Its ruby, as plain text gives readings: 東雲(しののめ). */
  readonly readings?: readonly string[];
  write(translated: Content): Edit[];
}

/** Reads one text: a whole file, or a part of an archive. */
export type Reader = (source: Source) => AsyncIterable<Passage> | Iterable<Passage>;

export const tag = (kind: Tag["kind"], ...markup: Markup): MarkupTag => ({ kind, markup });

export const lineBreak = (...markup: Markup): MarkupTag => ({ kind: "break", markup, isLineBreak: true });

export const picture = (...markup: Markup): MarkupTag => ({ kind: "object", markup, isPicture: true });

export const isKind = (item: Content[number] | undefined, ...kinds: Tag["kind"][]): item is MarkupTag =>
  typeof item === "object" && kinds.includes(item.kind);

/** How the depth of nesting changes at it. */
export const nestingOf = (item: Content[number]): number =>
  Number(isKind(item, "open")) - Number(isKind(item, "close"));

export const holdsJapanese = (content: Content): boolean =>
  content.some((item) => typeof item === "string" && hasJapanese(item));

export const toMarkup = (content: Content, escapeText: (text: string) => string): Markup =>
  content.flatMap((item) => (typeof item === "string" ? escapeText(item) : item.markup));

/** The same in less memory, with strings that follow one another made one. A large document has millions. */
export function compact({ start, end, markup }: Edit): Edit {
  const groups: (string[] | Span)[] = [];
  for (const part of markup) {
    const last = groups.at(-1);
    if (typeof part === "string" && Array.isArray(last)) last.push(part);
    else groups.push(typeof part === "string" ? [part] : part);
  }
  return { start, end, markup: groups.map((group) => (Array.isArray(group) ? group.join("") : group)) };
}

/** An edit may lie inside a span that another copies, as a text box does in its paragraph. */
export function* applyEdits(text: string, edits: readonly Edit[]): Generator<string> {
  const sorted = edits.toSorted((a, b) => a.start - b.start || b.end - a.end);
  function* copy({ start, end }: Span, copier?: Edit): Generator<string> {
    let at = start;
    for (let index = countBefore(sorted, (edit) => edit.start >= start); sorted[index]?.start <= end; index++) {
      const edit = sorted[index];
      if (edit === copier || edit.start < at || edit.end > end || (copier && edit.start === end)) continue;
      yield text.slice(at, edit.start);
      for (const part of edit.markup) yield* typeof part === "string" ? [part] : copy(part, edit);
      at = edit.end;
    }
    yield text.slice(at, end);
  }
  yield* copy({ start: 0, end: text.length });
}
