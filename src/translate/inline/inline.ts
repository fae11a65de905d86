// Text with inline tags, as any format has it, and the same as plain text with marks over it.
import type { Span } from "../../japanese/span.ts";

export interface Tag {
  /**
   * `open` and `close` go around words. An `object`, such as an image or code, stands for a word. A `point`, such as a
   * bookmark, takes no room. A `break` is a point that also ends a sentence.
   */
  readonly kind: "open" | "close" | "object" | "point" | "break";
}

/** Its `open` and `close` tags are well nested. */
export type Inline<T extends Tag> = readonly (string | T)[];

export interface Mark<T extends Tag> extends Span {
  readonly tag: T;
  readonly close?: T;
  readonly children: readonly Mark<T>[];
}

export interface MarkedText<T extends Tag> {
  /** An object is one `OBJECT` in it. */
  readonly text: string;
  readonly marks: readonly Mark<T>[];
  /** By their offsets, in order. */
  readonly objects: ReadonlyMap<number, T>;
}

export const OBJECT = "\ufffc";

export const allMarks = <T extends Tag>(marks: readonly Mark<T>[]): Mark<T>[] =>
  marks.flatMap((mark) => [mark, ...allMarks(mark.children)]);

export const plainText = (inline: Inline<Tag>): string =>
  inline.map((item) => (typeof item === "string" ? item : item.kind === "object" ? OBJECT : "")).join("");

export function toMarks<T extends Tag>(inline: Inline<T>): MarkedText<T> {
  const objects = new Map<number, T>();
  const opened: { tag: T; start: number; siblings: Mark<T>[] }[] = [];
  let [at, marks]: [number, Mark<T>[]] = [0, []];
  for (const item of inline) {
    if (typeof item === "string") at += item.length;
    else if (item.kind === "object") objects.set(at++, item);
    else if (item.kind === "open") {
      opened.push({ tag: item, start: at, siblings: marks });
      marks = [];
    } else if (item.kind === "close") {
      const { tag, start, siblings } = opened.pop() as (typeof opened)[number];
      siblings.push({ tag, close: item, start, end: at, children: marks });
      marks = siblings;
    } else marks.push({ tag: item, start: at, end: at, children: [] });
  }
  return { text: plainText(inline), marks, objects };
}

export function fromMarks<T extends Tag>({ text, marks, objects }: MarkedText<T>): Inline<T> {
  const inline: (string | T)[] = [];
  let at = 0;
  function copyUpTo(end: number): void {
    for (const piece of text.slice(at, end).split(/(\ufffc)/)) {
      if (piece) inline.push(objects.get(at) ?? piece);
      at += piece.length;
    }
  }
  function add({ tag, close, start, end, children }: Mark<T>): void {
    copyUpTo(start);
    inline.push(tag);
    children.forEach(add);
    copyUpTo(end);
    if (close) inline.push(close);
  }
  marks.forEach(add);
  copyUpTo(text.length);
  return inline;
}

/** Deeper tags are left without a partner, which bounds recursion. */
const DEEPEST_PAIR = 500;

/** Makes tags well nested where a format does not: one without a partner of the same key becomes of the kind `lone`. */
export function pairUp<T extends Tag & { readonly key?: string }>(items: Inline<T>, lone: Tag["kind"]): Inline<T> {
  const paired = new Set<number>();
  const opened: { index: number; key?: string }[] = [];
  for (const [index, item] of items.entries()) {
    if (typeof item === "string") continue;
    if (item.kind === "open" && opened.length < DEEPEST_PAIR) opened.push({ index, key: item.key });
    const partner = item.kind === "close" ? opened.findLastIndex(({ key }) => key === item.key) : -1;
    if (partner >= 0) paired.add(index).add(opened.splice(partner)[0].index);
  }
  return items.map((item, index) =>
    typeof item === "string" || paired.has(index) || !/open|close/.test(item.kind) ? item : { ...item, kind: lone },
  );
}
