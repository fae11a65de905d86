// Cuts a passage, as it was given, into sentences, and says where a tag may stand in it.
import { foldWithOffsets } from "../../japanese/fold.ts";
import { hasJapanese } from "../../japanese/script.ts";
import { type CanCut, clauseEnd, cutsOutside, matchBrackets, splitSentences } from "../../japanese/sentences.ts";
import { type Span, shifted, spanOf } from "../../japanese/span.ts";
import { findCode } from "../../names/find-literals.ts";
import { findNumbers } from "../../names/find-numbers.ts";

/** Finding a mark's words takes time in proportion to its sentence. */
const LONGEST_SENTENCE = 400;
const LONGEST_UNCUT = 2000;

/** The sentences cover the text, and end at each of `breaks`. Names, numbers, code and Latin words can't be cut. */
export function cutPassage(text: string, breaks: readonly number[], names: readonly Span[]): [Span[], CanCut] {
  const stretches = [0, ...breaks].map((start, index) => ({ start, end: breaks[index] ?? text.length }));
  const read = stretches.map(({ start, end }) => {
    const folded = foldWithOffsets(text.slice(start, end));
    const words = Array.from(folded.text.matchAll(/[\p{sc=Latin}\d]+/gu), spanOf);
    const fixed = [...findCode(folded.text), ...findNumbers(folded.text), ...words].filter(
      (span) => span.end - span.start <= LONGEST_UNCUT,
    );
    return { start, end, folded, fixed: fixed.map((span) => shifted(folded.original(span), start)) };
  });
  const canCut = cutsOutside([...names, ...read.flatMap(({ fixed }) => fixed)], text.length);
  const sentences = read.flatMap(({ start, end, folded }) => {
    const all = { start: 0, end: folded.text.length };
    const given = (at: number): number =>
      at < all.end ? start + folded.original({ start: at, end: at + 1 }).start : end;
    const canCutFolded: CanCut = (at) => at >= all.end || canCut(given(at));
    const cuts = [start];
    for (const sentence of splitSentences(
      folded.text,
      all,
      matchBrackets(folded.text, all, canCutFolded),
      canCutFolded,
    )) {
      // On its own, a sentence with no Japanese would keep its Japanese punctuation.
      const joinsLast =
        !hasJapanese(folded.text.slice(sentence.start, sentence.end)) &&
        given(sentence.start) - cuts[cuts.length - 1] <= LONGEST_SENTENCE;
      if (sentence.start > 0 && !joinsLast) cuts.push(given(sentence.start));
      for (let from = sentence.start; sentence.end - from > LONGEST_SENTENCE; cuts.push(given(from)))
        from = clauseEnd(folded.text, from, from + LONGEST_SENTENCE / 2, from + LONGEST_SENTENCE, canCutFolded);
    }
    return cuts.map((cut, index) => ({ start: cut, end: cuts[index + 1] ?? end }));
  });
  return [sentences.filter(({ start, end }) => start < end), canCut];
}
