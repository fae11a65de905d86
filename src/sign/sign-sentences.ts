// Cuts a line into the sentences that are signed one at a time.
import { fold } from "../japanese/fold.ts";
import { clauseEnd, cutsOutside, matchBrackets, splitSentences } from "../japanese/sentences.ts";
import { replaceSpans, type Span, shifted, spanOf } from "../japanese/span.ts";
import { readingAfter } from "../names/given-readings.ts";

export interface SignSentence<Name> {
  /** Folded, and without the readings that it gave in brackets. */
  readonly text: string;
  readonly names: readonly (Name & Span)[];
}

/** In characters. A longer sentence is cut between its clauses. */
const LONGEST = 200;
/** A reading in brackets is for no more kanji than this. */
const LONGEST_READ = 16;

/** A reading is no word of the sentence. `before` is the text that ends where this stretch begins. */
function withoutReadings(stretch: string, before: string): string {
  const text = before + stretch;
  const readings = Array.from(text.matchAll(/\p{sc=Han}[\p{sc=Han}ヶノ]*/gu), spanOf).flatMap(({ start, end }) => {
    const reading = end >= before.length && readingAfter(text, Math.max(start, end - LONGEST_READ), end);
    return reading ? [{ start: end, end: reading.end }] : [];
  });
  return replaceSpans(text, readings, () => "").text.slice(before.length);
}

/** `names` are in order, with spans of the line as given. */
export function signSentences<Name extends { sourceSpan: readonly [number, number] }>(
  line: string,
  names: readonly Name[],
): SignSentence<Name>[] {
  let text = "";
  let [copied, lastName] = [0, ""];
  const stretch = (end?: number): string => fold(line.slice(copied, end).toWellFormed());
  const spans = names.map((name) => {
    const [start, end] = name.sourceSpan;
    text += withoutReadings(stretch(start), lastName);
    copied = start;
    [lastName, copied] = [stretch(end), end];
    text += lastName;
    return { ...name, start: text.length - lastName.length, end: text.length };
  });
  text += withoutReadings(stretch(), lastName);

  const canCut = cutsOutside(spans, text.length);
  const all = { start: 0, end: text.length };
  const sentences: SignSentence<Name>[] = [];
  let next = 0;
  for (const { start, end } of splitSentences(text, all, matchBrackets(text, all, canCut), canCut)) {
    for (let [from, to] = [start, end]; from < end; from = to) {
      to = end - from > LONGEST ? clauseEnd(text, from, from + LONGEST / 2, from + LONGEST, canCut) : end;
      const first = next;
      while (spans[next]?.start < to) next++;
      const own = spans.slice(first, next).map((span) => shifted(span, -from));
      const sentence = text.slice(from, to);
      if (own.length > 0 || /[\p{L}\p{N}]/u.test(sentence)) sentences.push({ text: sentence, names: own });
    }
  }
  return sentences;
}
