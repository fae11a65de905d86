// Gathers running text and its tags into a passage, for formats in which white space is only layout.
import type { Span } from "../japanese/span.ts";
import { OBJECT, pairUp } from "../translate/inline/inline.ts";
import { jointOf, softenTags } from "./line-breaks.ts";
import {
  type Content,
  holdsJapanese,
  isKind,
  type Markup,
  type MarkupTag,
  nestingOf,
  type Passage,
  tag,
} from "./passage.ts";
import { Ruby } from "./ruby.ts";

const isSpace = (item: Content[number]): item is string => typeof item === "string" && /^[ \t\n]+$/.test(item);

/** Between words, white space is one space or none. At the ends of a line it is layout, and is kept as it is. */
export function collapseSpace(content: Content): Content {
  const items = content.flatMap<Content[number]>((item) =>
    typeof item === "string" ? item.split(/([ \t\n]+)/).filter(Boolean) : item,
  );
  let [last, spaces]: [string, number[]] = ["", []];
  function settle(next: string): void {
    const hasLineEnd = spaces.some((index) => (items[index] as string).includes("\n"));
    const joint = hasLineEnd ? jointOf(last, next) : " ";
    for (const index of spaces)
      items[index] = last && next ? (index === spaces[0] ? joint : "") : tag("point", items[index] as string);
    [last, spaces] = [next, []];
  }
  for (const [index, item] of items.entries()) {
    if (isSpace(item)) spaces.push(index);
    else if (typeof item === "string") settle(item);
    else if (item.kind === "object" || item.kind === "break") settle(item.kind === "object" ? OBJECT : "");
  }
  settle("");
  return items;
}

export class Flow {
  readonly ruby = new Ruby();
  readonly #content: Content[number][] = [];
  readonly #breaks = new Map<MarkupTag, Span>();
  #span: Span | undefined;

  /** `span` is the part of the file that `item` came from. Without an item, that part goes when the passage is translated. */
  add(span: Span, item?: string | MarkupTag): void {
    const { start, end } = this.#span ?? { start: span.start, end: span.start };
    // What a parser passed over, such as a stray end tag, is kept.
    if (end < span.start) this.#content.push(tag("point", { start: end, end: span.start }));
    if (item) this.#content.push(item);
    if (isKind(item, "break")) this.#breaks.set(item, span);
    this.#span = { start, end: span.end };
  }

  /** One for each line that holds Japanese, where lines that a pair of tags spans count as one. */
  passages(write: (translated: Content) => Markup, keepsSpace = false): Passage[] {
    if (!this.#span || !holdsJapanese(this.#content)) return [];
    const all = pairUp(softenTags(this.#content), "point");
    const passages: Passage[] = [];
    let [first, start, depth] = [0, this.#span.start, 0];
    const endLine = (index: number, lineEnd: Span): void => {
      const [content, span] = [all.slice(first, index), { start, end: lineEnd.start }];
      [first, start] = [index + 1, lineEnd.end];
      if (!holdsJapanese(content)) return;
      passages.push({
        start: span.start,
        content: keepsSpace ? content : collapseSpace(content),
        readings: passages.length === 0 ? this.ruby.readings() : undefined,
        write: (translated) => [{ ...span, markup: write(translated) }],
      });
    };
    for (const [index, item] of all.entries()) {
      depth += nestingOf(item);
      if (depth === 0 && isKind(item, "break")) endLine(index, this.#breaks.get(item) as Span);
    }
    endLine(all.length, { start: this.#span.end, end: this.#span.end });
    return passages;
  }
}
