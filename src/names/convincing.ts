// Whether a spelt span is used as a name here. The more ordinary a word is, the surer the tagger must be.
import { isHiragana, isKatakana } from "../japanese/script.ts";
import { endsWord, startsWord } from "../japanese/word-boundary.ts";
import { type Evidence, isLocalDish, namesLandmark } from "./candidate-spans.ts";
import type { Detected } from "./detect.ts";
import { isReadAndHonoured } from "./given-readings.ts";
import { HONORIFIC, INFLECTION, TITLE } from "./name-class.ts";
import { isMostlyName, isNameEntry, isOrdinary, type NameTable, type TableEntry } from "./name-table.ts";
import { isCustomary } from "./spelling.ts";

const SURE = { commonWord: 0.85, rareWord: 0.75, unlisted: 0.5, mostlyName: 0.2 };
const NEVER = 1.01;
/** A common word must be at least this frequent as a name. */
const FREQUENT_COST = 96;
/** Katakana that is spelt as a foreign name is at least English, so more of it may pass. */
const FOREIGN_COST = 116;
/** By this much, a word's cost as a name shows that it seldom is one. */
const MOSTLY_A_WORD = 24;
/** The table gives a pronoun the cost of a common word. */
const PRONOUN_COST = 60;
/** Names of these classes are mostly titles, which want translating: only their listed parts are spelt out. */
const WORKS = /^(?:product|event)$/;

/** A long name such as 共同通信 may have a far-fetched meaning as a word too. */
const isOnlyName = (entries: readonly TableEntry[], word: string): boolean =>
  entries.every(isNameEntry) ||
  (word.length > 3 && !entries.some(isOrdinary) && isMostlyName(entries) && isCustomary(entries[0]));

/** How sure the tagger must be of a name that is an ordinary word too. */
function neededForWord(surface: string, entries: readonly TableEntry[], word: TableEntry, name: Detected): number {
  const [{ cost, class: ownClass }] = name.spellings;
  const asName = entries.find(isNameEntry);
  if (isOrdinary(word)) {
    if (ownClass || !asName) return NEVER;
    if (isMostlyName(entries)) return SURE.rareWord;
    return cost < (isKatakana(surface) ? FOREIGN_COST : FREQUENT_COST) ? SURE.commonWord : NEVER;
  }
  if (isMostlyName(entries) && word.kind === "rareWord") return SURE.mostlyName;
  if (ownClass) return SURE.rareWord;
  if (!asName) return NEVER;
  if (word.kind === "respeltWord") {
    if (word.cost <= PRONOUN_COST || asName.cost >= FOREIGN_COST - 4) return NEVER;
    return isMostlyName(entries) ? SURE.unlisted : SURE.commonWord;
  }
  return asName.cost > word.cost + MOSTLY_A_WORD ? NEVER : asName.cost > word.cost ? SURE.commonWord : SURE.rareWord;
}

export function isConvincing(text: string, name: Detected, evidence: Evidence, table: NameTable): boolean {
  const surface = text.slice(name.start, name.end);
  const [entries, following] = [table.entries(surface), text.slice(name.end, name.end + 5)];
  const [{ origin, class: ownClass }] = name.spellings;
  const sureness = evidence.inName(name);
  const word = entries.find(isOrdinary) ?? entries.find(({ kind }) => kind.endsWith("Word"));
  if (/^[ぁ-ゖ]/.test(surface) && !startsWord(text, name)) return false;
  if (isReadAndHonoured(text, name)) return true;
  if (HONORIFIC.test(following) || TITLE.test(following))
    return !word || sureness > (isOrdinary(word) ? SURE.unlisted : 0.2);
  if (ownClass === "food" && !entries.some(isOrdinary)) return sureness > SURE.unlisted || isLocalDish(surface, table);
  if (word && !isOnlyName(entries, surface)) return sureness > neededForWord(surface, entries, word, name);
  if (INFLECTION.test(following) || isHiragana(surface)) return sureness > SURE.rareWord && endsWord(text, name);
  if (origin === "dictionary" || namesLandmark(surface, table)) return true;
  if (/^[ァ-ヺー・=]+$/.test(surface)) return surface.length > 2 || sureness > SURE.rareWord;
  return sureness > SURE.unlisted && (!WORKS.test(name.class) || ownClass !== undefined);
}
