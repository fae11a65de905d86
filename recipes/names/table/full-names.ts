// A full name is evidence for how its parts are spelt.
import { isKatakana } from "../../../src/japanese/script.ts";
import { bundledSpeller } from "../../../src/names/speller/speller.ts";
import { listForm } from "../sources.ts";
import { type Candidate, COSTS, type TableDraft } from "./draft.ts";

/** In nats for each kana. */
const CLOSE_FIT = 3.5;

/** A dictionary may gloss ガウディ as Antoni Gaudi. This is the one word that the katakana says, or else all of them. */
export function saidPart(ja: string, english: string): string {
  if (!isKatakana(ja) || !english.includes(" ")) return english;
  const costOf = (words: string): number => bundledSpeller().cost(ja, listForm(words).replaceAll(" ", ""));
  const limit = Math.min(costOf(english), CLOSE_FIT * ja.length);
  return english.split(" ").findLast((word) => word.length > 3 && costOf(word) < limit) ?? english;
}

function foreignParts(draft: TableDraft, parts: readonly string[], words: readonly string[]): Candidate[] {
  return parts.flatMap((part, index) => {
    if (!isKatakana(part) || !/^[A-Z]\p{Ll}/u.test(words[index])) return [];
    draft.add(part, index === 0 ? "given" : "surname", COSTS.foreign + 10, words[index]);
    return draft.spelt(part, words[index]);
  });
}

/** The surname and the given name that `ja` divides into, if `words` spell them in either order. */
export function japaneseParts(draft: TableDraft, ja: string, words: readonly string[]): Candidate[] {
  for (let at = 1; at < Math.min(4, ja.length) && words.length === 2; at++) {
    for (const [family, own] of [words, words.toReversed()]) {
      const [[surname], [given]] = [
        draft.spelt(ja.slice(0, at), family, "surname"),
        draft.spelt(ja.slice(at), own, "given"),
      ];
      if (surname && given) return [surname, given];
    }
  }
  return [];
}

/** Call it once for each person. `evidence` is how much text has shown the name. */
export function countBearer(draft: TableDraft, ja: string, words: readonly string[], evidence: number): void {
  const parts = ja.split(/[・=]/);
  const found = parts.length === words.length ? foreignParts(draft, parts, words) : japaneseParts(draft, ja, words);
  for (const candidate of found) {
    candidate.evidence += evidence;
    candidate.bearers++;
  }
}
