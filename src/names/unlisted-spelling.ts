// Guesses the spelling of a Japanese name that the table does not list.
import { hepburn } from "../japanese/hepburn.ts";
import { isHiragana, isKatakana } from "../japanese/script.ts";
import { foreignWord } from "./foreign-word.ts";
import { inWords } from "./in-words.ts";
import type { Kind, NameTable, TableEntry } from "./name-table.ts";
import { isCustomary, listedSpellings, type Spelling } from "./spelling.ts";

const COST_PER_KANJI = 105;
const KANA_COST = { word: 170, each: 8 };

/** The kinds of entry to read a lone kanji by: at the start of a name, and later in it. */
const KANJI_KINDS = {
  given: [["givenKanji"], ["laterGivenKanji"]],
  on: [["onReading"], ["onReading"]],
  other: [[], ["laterKanji"]],
} as const satisfies Record<string, readonly (readonly Kind[])[]>;

export type ReadingStyle = keyof typeof KANJI_KINDS;

const isReading = (entry: TableEntry): boolean =>
  entry.value !== "" && !isCustomary(entry) && entry.kind !== "fullName";

/** Part by part, down to single kanji. An `on` reading takes every kanji singly. */
export function readingOf(table: NameTable, surface: string, style: ReadingStyle): string | undefined {
  let [reading, last] = ["", ""];
  for (let start = 0; start < surface.length; reading += last) {
    const [character] = surface.slice(start);
    const isKana = /[ぁ-ヺー]/.test(character);
    const words = isKana || style === "on" ? [] : table.prefixes(surface, start);
    const word = words.findLast(
      ({ end, entries }) => (end > start + character.length || character === surface) && entries.some(isReading),
    );
    const kinds: readonly Kind[] = [...KANJI_KINDS[style][Math.min(start, 1)], "kanji"];
    const entry = word
      ? word.entries.find(isReading)
      : kinds.flatMap((kind) => table.entries(character).filter((own) => own.kind === kind))[0];
    if (isKana)
      last = /[ヶケ]/.test(character) && start > 0 && !isKatakana(surface[start + 1] ?? "") ? "が" : character;
    else if (entry) last = entry.value;
    else if (character !== "々") return undefined;
    start = word?.end ?? start + character.length;
  }
  return reading;
}

export function unlistedSpelling(
  table: NameTable,
  surface: string,
  style: ReadingStyle = "other",
): Spelling | undefined {
  if (/^[ーっッんンァィゥェォャュョヶ々]/.test(surface)) return undefined;
  if (isKatakana(surface) || isHiragana(surface)) {
    const text = isKatakana(surface) ? foreignWord(table, surface) : hepburn(surface);
    return { text, cost: KANA_COST.word + KANA_COST.each * surface.length, origin: "reading" };
  }
  const reading = readingOf(table, surface, style);
  const text = reading && (style === "given" ? hepburn(reading, surface) : inWords(table, surface, reading));
  return text ? { text, cost: COST_PER_KANJI * [...surface].length, origin: "reading" } : undefined;
}

/** The listed spellings, or failing those the unlisted one. */
export function spellings(table: NameTable, surface: string, wanted: readonly Kind[]): Spelling[] {
  const listed = listedSpellings(table, surface, wanted);
  return listed.length > 0
    ? listed
    : [unlistedSpelling(table, surface, wanted[0] === "given" ? "given" : "other") ?? []].flat();
}
