import type { Span } from "../japanese/span.ts";

const JOINED = /^(?:[\p{L}\p{N}]{2}|\d[.,:]\d)/u;

/** Where `words` stand in English `text`, other than inside a longer word or number. One of `endings` may follow. */
export function findWholeWords(text: string, words: string, endings: readonly string[] = []): Span[] {
  const isEdge = (at: number): boolean =>
    at === 0 ||
    !(JOINED.test(text.slice(at - 1, at + 2)) || /^\d[.,:]\d/.test(text.slice(Math.max(0, at - 2), at + 1)));
  const found: Span[] = [];
  for (let start = text.indexOf(words); start >= 0; start = text.indexOf(words, start + words.length)) {
    const end = start + words.length;
    const endsWell = ["", ...endings].some((ending) => text.startsWith(ending, end) && isEdge(end + ending.length));
    if (isEdge(start) && endsWell) found.push({ start, end });
  }
  return found;
}
