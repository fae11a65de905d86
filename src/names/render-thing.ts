// Spells the name of a place or a thing, with its generic ending or beginning in English.
import { isKatakana } from "../japanese/script.ts";
import { cutEnding, endingsOf, type GenericEnding, withEnding } from "./generic-endings.ts";
import { inWords } from "./in-words.ts";
import { isNameEntry, type NameTable, type TableEntry } from "./name-table.ts";
import { isForeignName } from "./render-foreign.ts";
import { byCost, isCustomary, listedSpellings, type Spelling, THING_KINDS } from "./spelling.ts";
import { ORDINARY_STEM_COST, stemSpellings, withOnReading } from "./stem-spellings.ts";

/** Puts a spelling with an English ending just ahead of the same name spelt whole. */
const ENDING_BONUS = 20;
/** A longer one is an address. */
const LONGEST_NATURAL_NAME = 4;
/** It binds the last kanji to the name: 八ヶ岳 is Yatsugatake. */
const JOINING_PARTICLE = /[ヶケノの之が]$/;
/** 西海岸 is the west coast, and 新駅 a new station. */
const [DIRECTION, NO_NAME] = [/^[東西南北]$/, /^[新旧各本同全]$/];

// biome-ignore format: a table
const BEGINNINGS = {
  lodging: { ホテル: "Hotel", 旅館: "Ryokan", 民宿: "Minshuku", ペンション: "Pension", お宿: "Oyado", 御宿: "Onyado", ゲストハウス: "Guesthouse" },
  shop: { 喫茶: "Kissa", カフェ: "Cafe", 割烹: "Kappo", 居酒屋: "Izakaya", そば処: "Sobadokoro", 寿司処: "Sushidokoro", 麺屋: "Menya", 道の駅: "Roadside Station" },
  foreign: { 北: "North", 南: "South", 東: "East", 西: "West", 聖: "St." },
};
const BEGINNING = new RegExp(`^(${Object.values(BEGINNINGS).flatMap(Object.keys).join("|")})[・ ]?(.{2,})$`);

/** From the reading of the whole name, in hiragana. */
export function splitReading(
  table: NameTable,
  surface: string,
  kana: string,
  ending: GenericEnding,
): string | undefined {
  const cut = cutEnding(kana, ending);
  return cut && withEnding(inWords(table, surface.slice(0, -ending.ja.length), cut.stem), ending, cut.reading);
}

const nameEntries = (table: NameTable, surface: string): TableEntry[] =>
  table.entries(surface).filter((entry) => isNameEntry(entry) && entry.kind !== "fullName");

/** Whether the end of a Japanese name is the generic word that it looks like. */
function isGeneric(table: NameTable, stem: string, ending: GenericEnding, nameClass: string): boolean {
  const surface = stem + ending.ja;
  const isShort = [...stem].length < 2;
  if (ending.ja.length === 1 ? JOINING_PARTICLE.test(stem) : DIRECTION.test(stem)) return false;
  if (NO_NAME.test(stem) || (isShort && !ending.takesShortStem)) return false;
  if (ending.isNatural && table.entries(surface)[0]?.kind === "surname") return false;
  const isInhabited =
    !ending.isNatural ||
    surface.length > LONGEST_NATURAL_NAME ||
    [..."駅町村"].some((last) => table.entries(surface + last).length > 0);
  const isListedPlace = table.entries(surface).some(({ kind }) => kind === "place");
  return !(ending.fuses && nameClass === "place" && (isShort || (isListedPlace && isInhabited)));
}

function withItsEnding(table: NameTable, surface: string, nameClass: string, ending: GenericEnding): Spelling[] {
  const [stem, entries] = [surface.slice(0, -ending.ja.length), nameEntries(table, surface)];
  const isForeign = stem.length > 1 && isForeignName(stem);
  if (!isForeign && !isGeneric(table, stem, ending, nameClass)) return [];
  const read = entries.flatMap((entry): Spelling[] => {
    const text = isCustomary(entry) || isForeign ? undefined : splitReading(table, surface, entry.value, ending);
    return text ? [{ text, cost: entry.cost - ENDING_BONUS, origin: "dictionary" }] : [];
  });
  // A listed name that is not read with a fusing ending does not have it.
  if (read.length > 0 || (ending.fuses && entries.length > 0 && !isForeign)) return read;
  const stems = stemSpellings(table, stem, ending.class === "person" ? ["given"] : THING_KINDS, ending.namesAnyStem);
  const isPlaceStem = table.entries(stem).find(isNameEntry)?.kind === "place";
  const pattern = isForeign && (isPlaceStem || !ending.needsForeignPlace) ? ending.foreignPattern : ending.pattern;
  return (ending.takesOnReading ? withOnReading(table, stem, stems) : stems).map((spelling) => ({
    ...spelling,
    text: withEnding(spelling.text, { ...ending, pattern }),
  }));
}

function withItsBeginning(table: NameTable, surface: string): Spelling[] {
  const [, beginning, rest] = BEGINNING.exec(surface) ?? [];
  const [kind, words] = Object.entries<Record<string, string>>(BEGINNINGS).find(([, list]) => beginning in list) ?? [];
  if (!words || (kind === "foreign" ? !isForeignName(rest) : isKatakana(surface))) return [];
  const ended = endingsOf(rest).flatMap((ending) => withItsEnding(table, rest, "other", ending));
  return [...ended, ...stemSpellings(table, rest, THING_KINDS, kind !== "foreign")].map((spelling) => ({
    ...spelling,
    text: `${words[beginning]} ${spelling.text}`,
    cost: Math.min(spelling.cost, kind === "foreign" ? Infinity : ORDINARY_STEM_COST),
    class: kind === "foreign" ? undefined : kind,
  }));
}

/** The likeliest first. It is empty for a word that is neither listed as a name nor has a generic part. */
export function thingSpellings(table: NameTable, surface: string, nameClass: string): Spelling[] {
  const key = surface.replace(/[・=]/g, "");
  const whole = listedSpellings(table, key, nameClass === "place" ? ["place"] : THING_KINDS);
  const ended = endingsOf(surface).flatMap((ending) =>
    withItsEnding(table, surface, nameClass, ending).map((spelling) => ({ ...spelling, class: ending.class })),
  );
  const [first] = nameEntries(table, key);
  // A customary spelling has whatever ending it needs, except where a dictionary gives only the stem.
  if (first && isCustomary(first)) {
    const fuller = ended.find(
      ({ text }) => text !== whole[0].text && ` ${text} `.includes(` ${whole[0].text} `) && !/s \w+s$/.test(text),
    );
    return fuller && /[ァ-ヺー]/.test(surface) ? [{ ...fuller, cost: whole[0].cost }, ...whole] : whole;
  }
  return [...ended, ...withItsBeginning(table, surface), ...whole].sort(byCost);
}
