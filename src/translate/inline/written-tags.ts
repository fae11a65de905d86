// Pairs of tags written out in a line of plain text, as games have them: <color=red>…</color> and [b]…[/b].
import { type Span, spanOf } from "../../japanese/span.ts";
import { type Inline, pairUp, type Tag } from "./inline.ts";

export interface WrittenTag extends Tag, Span {
  readonly key: string;
  readonly text: string;
}

/** Code in backticks is passed over. */
const TAG =
  /`[^`]{1,200}`|<(\/?)([A-Za-z][\w:-]*)(?:[\s=][^<>]{0,200})?>|\[(\/?)([A-Za-z]\w*)(?:[ =][^[\]]{0,200})?\]/g;

/** A tag without a partner stays part of the text. */
export function readTags(line: string): Inline<WrittenTag> {
  const items: (string | WrittenTag)[] = [];
  let at = 0;
  for (const match of line.matchAll(TAG)) {
    const [text, slash = match[3], name = match[4]] = match;
    if (!name || text.endsWith("/>")) continue;
    const key = text[0] + name.toLowerCase();
    items.push(line.slice(at, match.index), { ...spanOf(match), kind: slash ? "close" : "open", key, text });
    at = match.index + text.length;
  }
  const paired = pairUp([...items, line.slice(at)], "point");
  return paired.map((item) => (typeof item !== "string" && item.kind === "point" ? item.text : item));
}

/** Each from the start of its opening tag to the end of its closing one. */
export function findTagPairs(line: string): Span[] {
  const starts: number[] = [];
  return readTags(line).flatMap((item) => {
    if (typeof item === "string") return [];
    if (item.kind === "close") return { start: starts.pop() as number, end: item.end };
    starts.push(item.start);
    return [];
  });
}
