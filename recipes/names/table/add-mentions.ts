// Takes in the names that text shows: those that training pairs hold on both sides, and those with a reading in a corpus.
import type { Pair } from "../../../src/io/read-pairs.ts";
import { hepburn } from "../../../src/japanese/hepburn.ts";
import { isKatakana } from "../../../src/japanese/script.ts";
import { endingsOf } from "../../../src/names/generic-endings.ts";
import { isOrdinary } from "../../../src/names/name-table.ts";
import { isCustomary } from "../../../src/names/spelling.ts";
import type { Sources } from "../sources.ts";
import { COSTS, PROPER, type TableDraft } from "./draft.ts";
import { countBearer, japaneseParts } from "./full-names.ts";

/** The Kyoto corpus is large, and mostly about history. */
const KYOTO_WEIGHT = 0.3;

/** Each pair of spellings, with its weight. The heaviest come first. */
function mentions(corpora: readonly (readonly [readonly Pair[], number])[]): [string, string, number][] {
  const weights = new Map<string, number>();
  for (const [pairs, weight] of corpora)
    for (const { ja, en } of pairs.flatMap(({ names }) => names)) {
      // The Kyoto corpus writes surnames in capitals.
      const usual = en.length > 4 ? en.replace(/(?<=\b[A-Z])[A-Z]{2,}\b/g, (rest) => rest.toLowerCase()) : en;
      if (PROPER.test(usual)) weights.set(`${ja}\t${usual}`, (weights.get(`${ja}\t${usual}`) ?? 0) + weight);
    }
  return [...weights]
    .sort((a, b) => b[1] - a[1])
    .map(([pair, weight]) => [...(pair.split("\t") as [string, string]), weight]);
}

function addFullName(draft: TableDraft, ja: string, en: string): void {
  const [whole, words] = [ja.replace(/[・=]/g, ""), en.split(" ")];
  if (draft.of(whole).length > 0) return;
  const [surname, given] = japaneseParts(
    draft,
    ja,
    words.filter((word) => word !== "no"),
  );
  if (isKatakana(whole)) draft.add(whole, "fullName", COSTS.foreign, en);
  else if (given?.value && surname.value && ![surname, given].some(isCustomary))
    draft.add(whole, "fullName", COSTS.foreign, words.includes("no") ? en : `${surname.value} ${given.value}`);
}

function addMention(draft: TableDraft, ja: string, en: string, weight: number): void {
  const words = en.split(" ");
  if (isKatakana(ja) && words.length === 1 && !draft.of(ja).some(isOrdinary)) draft.add(ja, "otherName", 112, en);
  for (const candidate of draft.spelt(ja, en)) candidate.evidence += weight;
  if (words.length > 1) {
    countBearer(
      draft,
      ja,
      words.filter((word) => word !== "no"),
      weight,
    );
    addFullName(draft, ja, en);
  }
  for (const ending of endingsOf(ja)) {
    const stem = words.find((word) => !/^(?:Mount|Mt\.|Lake|Emperor|Prince)$/.test(word)) ?? "";
    const found = [...draft.spelt(ja, stem), ...draft.spelt(ja.slice(0, -ending.ja.length), stem.split("-")[0])];
    for (const candidate of found) candidate.evidence += weight;
  }
}

export function addMentions(draft: TableDraft, { general, kyoto, tokens }: Sources): void {
  for (const mention of mentions([
    [general, 1],
    [kyoto, KYOTO_WEIGHT],
  ]))
    addMention(draft, ...mention);
  for (const [surface, reading, , detail] of tokens) {
    if (!/人名|地名|組織名/.test(detail) || isKatakana(surface)) continue;
    const found = draft.spelt(surface, hepburn(reading));
    // Japanese text says how a name is read, but not whether English calls it by its reading.
    const hasOtherEnglish = draft.of(surface).some((other) => isCustomary(other) && !found.includes(other));
    if (detail === "人名" || !hasOtherEnglish || found.some(isCustomary))
      for (const candidate of found) candidate.evidence++;
  }
}
