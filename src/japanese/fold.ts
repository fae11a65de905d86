// Folds the ways of typing one character into one. Full NFKC would go too far: it reads 10² as 102 and ①5 as 15.
import type { Span } from "./span.ts";

const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]|(?<=\p{sc=Han})\p{Variation_Selector}/u;
const VOICED_KANA = /[\uff66-\uff9d][\uff9e\uff9f]|[ぁ-ヾ][\u3099\u309a]/u;
/** The wide space, ㈱, squared words, compatibility kanji and their radicals, and wide and narrow forms. */
const VARIANT_FORM = /[\u00a0\u2f00-\u2fd5\u3000\u3220-\u3243\u3300-\u33df\uf900-\ufaff\uff01-\uff9d\uffe0-\uffe6]/u;
const FOLDABLE = new RegExp(`(${INVISIBLE.source})|${VOICED_KANA.source}|${VARIANT_FORM.source}`, "gu");
/** Far quicker to rule out: anything but ASCII, kana and the usual kanji. */
const MAY_FOLD = /[^\0-~、。ぁ-ゖァ-ー一-\u9fff]/;

const foldMatch = (match: string, invisible?: string): string => (invisible ? "" : match.normalize("NFKC"));

export function fold(text: string): string {
  return MAY_FOLD.test(text) ? text.replace(FOLDABLE, foldMatch) : text;
}

export interface Folded {
  readonly text: string;
  /** Where a span of the folded text stands in the text as given. */
  original(span: Span): Span;
}

export function foldWithOffsets(given: string): Folded {
  // For each folded unit, the start and the end of what it came from.
  const starts: number[] = [];
  const ends: number[] = [];
  let mappedTo = 0;
  const keepUpTo = (offset: number): void => {
    for (; mappedTo < offset; mappedTo++) {
      starts.push(mappedTo);
      ends.push(mappedTo + 1);
    }
  };
  const text = given.replace(FOLDABLE, (match: string, invisible: string | undefined, offset: number) => {
    const folded = foldMatch(match, invisible);
    keepUpTo(offset);
    mappedTo += match.length;
    if (invisible && ends.length > 0) ends[ends.length - 1] = mappedTo;
    for (let unit = 0; unit < folded.length; unit++) {
      starts.push(offset);
      ends.push(mappedTo);
    }
    return folded;
  });
  keepUpTo(given.length);
  return { text, original: ({ start, end }) => ({ start: starts[start], end: ends[end - 1] }) };
}
