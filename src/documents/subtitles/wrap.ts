// Breaks a subtitle into lines that can be read at a glance.
import { plainText } from "../../translate/inline/inline.ts";
import { type Content, isKind, tag } from "../passage.ts";

/** In characters, as broadcasters' guidelines for English have it. */
const LONGEST_LINE = 42;

/** The offsets of the spaces to break at: lines of even length, if possible at a comma and not inside a name. */
function breaksIn(text: string, indent: number): Set<number> {
  const breaks = new Set<number>();
  for (let start = -indent; text.length - start > LONGEST_LINE; ) {
    const lines = Math.ceil((text.length - start) / LONGEST_LINE);
    const ideal = start + (text.length - start) / lines;
    const cost = (at: number): number => {
      const [before, after] = [text.slice(Math.max(0, at - 20), at), text.slice(at + 1, at + 2)];
      const isInName = /\p{Lu}[\p{L}-]*$/u.test(before) && /\p{Lu}/u.test(after);
      const addsLine = text.length - at - 1 > (lines - 1) * LONGEST_LINE;
      return Math.abs(at - ideal) + (isInName ? 40 : 0) + (addsLine ? 25 : 0) - (/[,.;:!?]$/.test(before) ? 8 : 0);
    };
    const reach = Array.from({ length: LONGEST_LINE }, (_, index) => start + 1 + index);
    const [best = text.indexOf(" ", start + 1)] = reach
      .filter((at) => text[at] === " ")
      .sort((a, b) => cost(a) - cost(b));
    if (best < 0) break;
    breaks.add(best);
    start = best + 1;
  }
  return breaks;
}

/** `indent` is the width of what stands before it on its first line. */
export function wrap(content: Content, lineBreak: string, indent: number): Content {
  const spaced = content.map((item) => (isKind(item, "break") ? " " : item));
  const text = plainText(spaced).replace(/[\t\n\r]/g, " ");
  const [first, last] = [text.length - text.trimStart().length, text.trimEnd().length];
  const breaks = breaksIn(text.slice(first, last), indent);
  let at = 0;
  return spaced.flatMap((item) => {
    const start = at;
    at += plainText([item]).length;
    if (typeof item !== "string") return [item];
    const pieces: Content[number][] = [];
    let from = Math.max(start, first);
    for (let offset = from; offset < at; offset++) {
      if (!breaks.has(offset - first)) continue;
      pieces.push(text.slice(from, offset), tag("point", lineBreak));
      from = offset + 1;
    }
    return [...pieces, text.slice(from, Math.min(at, last))];
  });
}
