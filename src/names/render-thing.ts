// Spells the name of a place or a thing, with its generic ending in English.
import { hepburn } from "../japanese/hepburn.ts";
import { isHiragana, isKanji, isKatakana } from "../japanese/script.ts";
import { endingsOf, type GenericEnding } from "./generic-endings.ts";
import { isNameEntry, isOrdinary, type Kind, type NameTable } from "./name-table.ts";
import { byCost, isCustomary, listedSpellings, type Spelling, spell, spellings } from "./spelling.ts";

const LONGEST_UNLISTED_STEM = 4;
const ORDINARY_STEM_COST = 125;
/** Puts a spelling with an English ending just ahead of the same name spelt whole. */
const ENDING_BONUS = 20;

function withEnding(stem: string, ending: GenericEnding, reading = ending.readings[0]): string {
  return ending.pattern.replace("~", hepburn(reading).toLowerCase()).replace("*", () => stem);
}

/** Cuts the ending's reading off the reading of the whole name, in hiragana. */
export function splitReading(surface: string, kana: string, ending: GenericEnding): string | undefined {
  const last = ending.readings.find((candidate) => kana.endsWith(candidate) && kana !== candidate);
  return last && withEnding(hepburn(kana.slice(0, -last.length), surface.slice(0, -ending.ja.length)), ending, last);
}

function stemSpellings(table: NameTable, stem: string, ending: GenericEnding): Spelling[] {
  const entries = table.entries(stem);
  const wanted: Kind[] = ending.class === "person" ? ["given"] : ["place", "otherName"];
  if (entries.some(({ kind }) => kind === "country")) return [];
  const word = entries.find(isOrdinary);
  if (!word) {
    const isSayable = isKatakana(stem) || ((isKanji(stem) || isHiragana(stem)) && stem.length <= LONGEST_UNLISTED_STEM);
    return isSayable || entries.some(isNameEntry) ? spellings(table, stem, wanted) : [];
  }
  const listed = listedSpellings(table, stem, wanted).filter(
    ({ cost }) => cost < (ending.namesAnyStem ? ORDINARY_STEM_COST : word.cost + 20),
  );
  const asWord: Spelling = { text: spell(stem, word), cost: ORDINARY_STEM_COST, origin: "reading" };
  return ending.namesAnyStem && isKanji(stem) ? [...listed, asWord] : listed;
}

/** The likeliest first. It is empty for a word that is neither listed as a name nor has a generic ending. */
export function thingSpellings(table: NameTable, surface: string, nameClass: string): Spelling[] {
  const whole = listedSpellings(table, surface, nameClass === "place" ? ["place"] : ["otherName", "place"]);
  const entries = table.entries(surface).filter((entry) => isNameEntry(entry) && entry.kind !== "fullName");
  // A customary spelling has whatever ending it needs.
  if (entries.length > 0 && isCustomary(entries[0])) return whole;

  const isListedPlace = entries.some(({ kind }) => kind === "place");
  const ended = endingsOf(surface).flatMap((ending) => {
    const stem = surface.slice(0, -ending.ja.length);
    if ((/[ヶケノのが]$/.test(stem) && ending.ja.length === 1) || (ending.ja === "線" && stem.endsWith("新幹")))
      return [];
    const isShort = [...stem].length < 2 && ending.ja.length < 2 && !/[区駅]/.test(ending.ja);
    if (
      (isShort && !(ending.ja === "寺" && nameClass !== "place")) ||
      (ending.fuses && isListedPlace && nameClass === "place")
    )
      return [];
    const read = entries.flatMap((entry): Spelling[] => {
      const text = isCustomary(entry) ? undefined : splitReading(surface, entry.value, ending);
      return text ? [{ text, cost: entry.cost - ENDING_BONUS, origin: "dictionary" }] : [];
    });
    // A listed name that is not read with a fusing ending does not have it.
    const built = read.length > 0 || (ending.fuses && entries.length > 0) ? [] : stemSpellings(table, stem, ending);
    const joined = built.map((spelling) => ({ ...spelling, text: withEnding(spelling.text, ending) }));
    return [...read, ...joined].map((spelling) => ({ ...spelling, class: ending.class }));
  });
  return [...ended, ...whole].sort(byCost);
}
