// Finds given names in English text, letter for letter or in another romanisation style, in one pass over its words.
import { styleKey } from "../japanese/romanization-key.ts";
import { type Span, spanOf } from "../japanese/span.ts";
import { ENGLISH_SPANS } from "./target-spans.ts";
import { findWholeWords } from "./whole-words.ts";

export interface Occurrence extends Span {
  readonly exact: boolean;
}

/** A shorter key is too easily an ordinary word's: You is not Yo. */
const SHORTEST_RESTYLED = 4;

function occurrenceOf(text: string, run: readonly Span[], spelling: string): Occurrence | undefined {
  const [{ start }, { end }] = [run[0], run[run.length - 1]];
  const from = start - spelling.search(ENGLISH_SPANS.word);
  if (from >= 0 && from + spelling.length >= end && text.startsWith(spelling, from))
    return { start: from, end: from + spelling.length, exact: true };
  const words = run.map((word) => text.slice(word.start, word.end));
  const isAlike =
    styleKey(spelling).length >= SHORTEST_RESTYLED &&
    !(/^\p{Ll}/u.test(words[0]) && /^\p{Lu}/u.test(spelling)) &&
    (ENGLISH_SPANS.mayBegin(words[0]) || spelling.toLowerCase().startsWith(`${words[0].toLowerCase()} `)) &&
    ENGLISH_SPANS.mayEnd(words[words.length - 1]) &&
    run.slice(1).every((word, at) => ENGLISH_SPANS.joint.test(text.slice(run[at].end, word.start)));
  return isAlike ? { start, end, exact: false } : undefined;
}

/** Where each of `spellings` stands as whole words, in order. */
export function findSpellings(text: string, spellings: Iterable<string>): Map<string, Occurrence[]> {
  const found = new Map<string, Occurrence[]>();
  const byKey = new Map<string, string[]>();
  const prefixes = new Set<string>();
  for (const spelling of new Set(spellings)) {
    const key = styleKey(spelling);
    found.set(spelling, key ? [] : findWholeWords(text, spelling).map((span) => ({ ...span, exact: true })));
    byKey.set(key, [...(byKey.get(key) ?? []), spelling]);
    for (let length = 0; length <= key.length; length++) prefixes.add(key.slice(0, length));
  }
  const words = found.size > 0 ? Array.from(text.matchAll(ENGLISH_SPANS.word), spanOf) : [];
  for (const [first, { start }] of words.entries()) {
    for (let last = first; last < words.length && last - first < prefixes.size; last++) {
      const key = styleKey(text.slice(start, words[last].end));
      // The next word may still change how the key ends, as in Shim-bashi.
      if (!prefixes.has(key.slice(0, -2))) break;
      for (const spelling of (key && byKey.get(key)) || []) {
        const [own, occurrence] = [found.get(spelling), occurrenceOf(text, words.slice(first, last + 1), spelling)];
        if (occurrence && occurrence.start !== own?.at(-1)?.start) own?.push(occurrence);
      }
    }
  }
  return found;
}
