// Turns the draft into the table: drops what is no name, and keeps the likeliest spellings of each kind.
import { hepburn } from "../../../src/japanese/hepburn.ts";
import { isKanji } from "../../../src/japanese/script.ts";
import { isNameEntry, isOrdinary, type TableEntry } from "../../../src/names/name-table.ts";
import { byCost, isCustomary } from "../../../src/names/spelling.ts";
import { listForm, type Sources } from "../sources.ts";
import type { Candidate, TableDraft } from "./draft.ts";
import type { Ranking } from "./rank.ts";

const EVIDENCE_WEIGHT = 9;
const KEPT_OF_A_KIND = 3;
const RARE_COST = 120;
const MAY_BE_CUT = /(?:^[東西南北新].{2,}|..[町島橋屋山川池]|.{4})(?<![寺社宮院駅])$/;

/** Costs go in steps of two, which compress better. */
const costOf = ({ cost, evidence }: Candidate): number =>
  2 * Math.round(Math.max(10, cost - EVIDENCE_WEIGHT * Math.log1p(evidence)) / 2);

/** Whether the surface is just two ordinary words, as 市民病院 is. Its reading would then be no name. */
function isPhrase(draft: TableDraft, surface: string): boolean {
  const isWord = (part: string): boolean => part.length > 1 && draft.of(part).some(isOrdinary);
  return [2, 3].some(
    (at) =>
      isWord(surface.slice(0, at)) &&
      (isWord(surface.slice(at)) ||
        isPhrase(draft, surface.slice(at)) ||
        (surface.length - at === 3 && isWord(surface.slice(at, -1)))),
  );
}

/** English text knows a name such as Nihonbashi or Kamikochi as one word, which the rules would cut or translate. */
export function keepKnownWordsWhole(draft: TableDraft, english: Sources["english"]): void {
  for (const [surface, candidates] of draft.candidates) {
    if (!isKanji(surface) || !MAY_BE_CUT.test(surface)) continue;
    const [first] = candidates
      .filter(({ kind }) => kind === "place" || kind === "otherName")
      .sort((a, b) => costOf(a) - costOf(b));
    const reading = candidates.find((candidate) => candidate.kind === first?.kind && !isCustomary(candidate));
    const word = reading && hepburn(reading.value, surface);
    const isCut = first === reading || first?.value === `${word} Island`;
    if (word && isCut && english.has(listForm(word)))
      candidates.push({ ...first, cost: first.cost - 2, value: word, key: undefined });
  }
}

export function finish(draft: TableDraft, ranking: Ranking, english: Sources["english"]): Map<string, TableEntry[]> {
  const table = new Map<string, TableEntry[]>();
  for (const [surface, all] of draft.candidates) {
    const isName = (candidate: Candidate): boolean => {
      const { kind, value } = candidate;
      if (kind !== "place" && kind !== "otherName") return true;
      if ((!isCustomary(candidate) || costOf(candidate) > RARE_COST) && isPhrase(draft, surface)) return false;
      if (surface.length > 2 && surface.endsWith("軍") && !isCustomary(candidate)) return false;
      // 米軍 is a proper noun to SudachiDict, but no English text calls it Beigun.
      const isWord = all.some((word) => word.kind.endsWith("Word") && word.value === value && word.cost <= 90);
      return kind === "place" || !isWord || isCustomary(candidate) || english.has(listForm(hepburn(value || surface)));
    };
    const candidates = all.filter(isName).sort((a, b) => costOf(a) - costOf(b));
    // A kind's costs say how likely the surface is to be of that kind, which the tagger reads. Ranking moves only the values.
    const entries = [...new Set(candidates.map(({ kind }) => kind))].flatMap((kind) => {
      const own = candidates.filter((candidate) => candidate.kind === kind);
      const values = ranking
        .values(surface, kind, candidates)
        .slice(0, Math.min(own.length, isNameEntry(own[0]) ? KEPT_OF_A_KIND : 1));
      return values.map((value, rank) => ({ kind, cost: costOf(own[rank]), value }));
    });
    if (entries.length > 0) table.set(surface, entries.sort(byCost));
  }
  return table;
}
