// EDICT gives the ordinary words and the customary English of well-known names.

import { capitalize } from "../../../src/japanese/capitalize.ts";
import { hepburn } from "../../../src/japanese/hepburn.ts";
import { romanizationKey } from "../../../src/japanese/romanization-key.ts";
import { isKanji, isKatakana } from "../../../src/japanese/script.ts";
import { bundledSpeller } from "../../../src/names/speller/speller.ts";
import { THING_KINDS } from "../../../src/names/spelling.ts";
import { withoutMarks } from "../../data/clean-english.ts";
import type { Entry } from "../../data/dictionaries.ts";
import { COSTS, hiragana, PROPER, type TableDraft } from "./draft.ts";
import { saidPart } from "./full-names.ts";

const NOT_A_NAME =
  /(?:day|ese|ism|ist|ians?|ish|-)$|^(?:I|M[rs]s?\.?|Miss|God|Internet|\w+uary|March|April|May|Ju(?:ne|ly)|August|\w+ber)$|^The Temple|Minister|Secretary/;
/** In nats for each kana. */
const LOOSE_FIT = 4;

export const isOwnReading = ({ ja, reading, en }: Entry): boolean =>
  !isKatakana(ja) && romanizationKey(hepburn(reading)) === romanizationKey(en);

/** Each word's first gloss, with the rest after it. */
export function headwords(entries: readonly Entry[]): Entry[][] {
  const words = new Map<unknown, Entry[]>();
  for (const entry of entries) words.get(entry.tags)?.push(entry) ?? words.set(entry.tags, [entry]);
  return [...words.values()].filter(([{ ja, tags }]) => {
    const isSaying = tags.includes("exp") && !/^\p{sc=Han}+$/u.test(ja);
    return !tags.includes("ok") && !tags.includes("ik") && !isSaying && ja.length <= 12;
  });
}

/** The English of a word that is a name. */
function nameOf({ ja, en: gloss }: Entry): string | undefined {
  const en = ja.length === 2 ? gloss.replace(/^([A-Z]\S+) (?:era|period)$/, "$1") : gloss;
  return PROPER.test(en) && !NOT_A_NAME.test(en) ? withoutMarks(en) : undefined;
}

/** A gloss such as "Tokyo and Yokohama" only explains a name, and English about Japan has Amida rather than Amitabha. */
function isCalledByReading(entry: Entry, name: string): boolean {
  if (name.includes(" ") && isOwnReading(entry)) return false;
  const isSanskrit = entry.tags.includes("Buddh") && isKanji(entry.ja) && /^\S{6,}$/.test(name);
  const isExplained = entry.ja.length === 2 && / and | Ward$/.test(name);
  return isOwnReading({ ...entry, en: name }) || isExplained || isSanskrit;
}

/** For each loan word, the gloss that it sounds most like: パス is "pass", although its first gloss is "passing". */
function loanSources(edict: readonly Entry[]): Map<string, string> {
  const best = new Map<string, { en: string; cost: number }>();
  for (const { ja, en } of edict) {
    if (!/^[ァ-ヺ]/.test(ja) || !isKatakana(ja) || !/^[a-z]+(?: [a-z]+)?$/.test(en)) continue;
    const cost = bundledSpeller().cost(ja, en.replace(" ", ""));
    if (cost < (best.get(ja)?.cost ?? LOOSE_FIT * (ja.length + 1))) best.set(ja, { en, cost });
  }
  return new Map([...best].map(([ja, { en }]) => [ja, en.replace(/\w+/g, capitalize)]));
}

export function addEdict(draft: TableDraft, edict: readonly Entry[]): void {
  const loans = loanSources(edict);
  for (const [entry] of headwords(edict)) {
    const { ja, written, reading, tags } = entry;
    const [isCommon, name, kana] = [tags.includes("P"), nameOf(entry), hiragana(reading)];
    if (name) {
      const value = isCalledByReading(entry, name) ? kana : saidPart(ja, name);
      for (const kind of THING_KINDS) draft.add(ja, kind, COSTS.customary + (isCommon ? 0 : 25), value);
    } else if (isCommon || isKatakana(ja) || written.length <= 4) {
      // A loan word is ordinary however rare it is, since its romanisation would be no English at all.
      const kind = isCommon || isKatakana(ja) ? "commonWord" : "rareWord";
      // In a name, a loan word keeps its English: グリーン is Green.
      const loan = loans.get(ja) ?? kana;
      for (const surface of new Set([ja, written]))
        draft.add(surface, kind, COSTS[isCommon ? "commonWord" : "rareWord"], isKatakana(surface) ? loan : kana);
      if (isCommon && kana !== ja && kana.length > 1 && !isKatakana(ja))
        draft.add(kana, "respeltWord", COSTS.rareWord, "");
    }
  }
}

/** The Pacific Ocean takes the rank of the reading Taiheiyo. */
export function preferEdictNames(draft: TableDraft, edict: readonly Entry[]): void {
  for (const [entry] of headwords(edict)) {
    const name = nameOf(entry);
    if (name && !isCalledByReading(entry, name) && !/[都府県市区町村]$/.test(entry.ja))
      draft.prefer(entry.ja, hiragana(entry.reading), name);
    if (name && / (?:Ocean|Sea)$/.test(name)) draft.add(entry.ja, "place", COSTS.official - 15, name);
  }
}
