// SudachiDict gives the readings of Japanese names with their frequencies, and the Latin spellings of foreign ones.
import { isKatakana } from "../../../src/japanese/script.ts";
import type { Kind } from "../../../src/names/name-table.ts";
import type { Entry } from "../../data/dictionaries.ts";
import type { SudachiWord } from "../../data/sudachi.ts";
import { COSTS, hiragana, PROPER, type TableDraft } from "./draft.ts";

/** EDICT says which words are common. This ranks their readings, and adds rare words. */
function addNoun(draft: TableDraft, { surface, reading, cost }: SudachiWord): void {
  const known = draft.of(surface).filter(({ kind }) => kind.endsWith("Word"));
  const word = known.find(({ value }) => value === hiragana(reading));
  if (word) word.cost = Math.min(word.cost, word.cost - 20 + cost / 400);
  if (known.length === 0 && surface.length >= 2 && surface.length <= 3 && cost < 9000)
    draft.add(surface, "rareWord", COSTS.rareWord + 10, hiragana(reading));
}

function addName(draft: TableDraft, { surface, reading, partOfSpeech, cost }: SudachiWord): void {
  const [, , group, detail] = partOfSpeech.split(",");
  const kind: Kind =
    group === "人名" ? (detail === "姓" ? "surname" : "given") : group === "地名" ? "place" : "otherName";
  const isWholePerson = group === "人名" && detail === "一般";
  if (/^[A-Z][a-z]/.test(surface) && PROPER.test(surface) && isKatakana(reading))
    draft.add(reading, isWholePerson ? "surname" : kind, COSTS.foreign + 2, surface);
  // The costliest entries are whole addresses, and katakana has no reading to learn.
  if (cost > 16_000 || /[ァ-ヺー]{2}|[ -~]/.test(surface) || surface.length > (isWholePerson ? 3 : 6)) return;
  if (kind === "place" && /.[都府県市区郡町村].{2}|..[府県市区郡].|北海道.|丁目|..家$/.test(surface)) return;
  const least = kind === "otherName" || isWholePerson ? 85 : 55;
  draft.add(surface, kind, Math.max(least, Math.min(125, cost / 100)), hiragana(reading));
}

export function addSudachi(draft: TableDraft, words: readonly SudachiWord[], edict: readonly Entry[]): void {
  const nativeWords = new Set(edict.filter(({ written }) => !/[ァ-ヺ]/.test(written)).map(({ reading }) => reading));
  for (const word of words) {
    const { surface, partOfSpeech } = word;
    const isNoun = partOfSpeech.includes("普通名詞");
    if (partOfSpeech.includes("固有名詞")) addName(draft, word);
    else if (isNoun && !/[^\p{sc=Han}]/u.test(surface)) addNoun(draft, word);
    else if (surface.length > 1 && isKatakana(surface) && nativeWords.has(hiragana(surface))) {
      if (isNoun) draft.add(surface, "respeltWord", COSTS.rareWord, "");
      if (partOfSpeech.startsWith("代名詞")) draft.add(surface, "respeltWord", COSTS.commonWord, "");
    }
  }
}
