// Gathers running text and its tags into a passage, for formats in which white space is only layout.
import type { Span } from "../japanese/span.ts";
import { OBJECT, pairUp } from "../translate/inline/inline.ts";
import { jointOf, softenBreaks } from "./line-breaks.ts";
import { type Content, holdsJapanese, type Markup, type MarkupTag, type Passage, tag } from "./passage.ts";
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
  #span: Span | undefined;

  /** `span` is the part of the file that `item` came from. Without an item, that part goes when the passage is translated. */
  add(span: Span, item?: string | MarkupTag): void {
    const { start, end } = this.#span ?? { start: span.start, end: span.start };
    // What a parser passed over, such as a stray end tag, is kept.
    if (end < span.start) this.#content.push(tag("point", { start: end, end: span.start }));
    if (item) this.#content.push(item);
    this.#span = { start, end: span.end };
  }

  /** Nothing, if there is no Japanese. */
  passages(write: (translated: Content) => Markup, keepsSpace = false): Passage[] {
    const span = this.#span;
    if (!span || !holdsJapanese(this.#content)) return [];
    const content = pairUp(softenBreaks(this.#content), "point");
    return [
      {
        start: span.start,
        content: keepsSpace ? content : collapseSpace(content),
        readings: this.ruby.readings(),
        write: (translated) => [{ ...span, markup: write(translated) }],
      },
    ];
  }
}
