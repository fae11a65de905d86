// The candidate spellings of one word as a name.
import { anglicize, looksForeign } from "../japanese/anglicize.ts";
import { hepburn } from "../japanese/hepburn.ts";
import { katakanaVariants } from "../japanese/katakana-variants.ts";
import { isHiragana, isKatakana } from "../japanese/script.ts";
import { isNameEntry, type Kind, type NameTable, type TableEntry } from "./name-table.ts";

export interface Spelling {
  readonly text: string;
  /** On the table's scale. */
  readonly cost: number;
  readonly origin: "dictionary" | "reading";
  /** Where the word itself says more than the tagger does. */
  readonly class?: string;
}

const OTHER_KIND_COST = 35;
const COST_PER_UNLISTED_KANJI = 105;
const UNLISTED_KANA_COST = 170;

export const byCost = (a: { cost: number }, b: { cost: number }): number => a.cost - b.cost;
export const isCustomary = ({ value }: TableEntry): boolean => /^[ -\u024f]/.test(value);

export function spell(surface: string, entry: TableEntry): string {
  return isCustomary(entry) ? entry.value : hepburn(entry.value || surface, surface);
}

/** 三井不動産 is Mitsui Fudosan: a word that ends a long name is set apart. */
function spellInWords(table: NameTable, surface: string, entry: TableEntry): string {
  for (let cut = 2; cut <= surface.length - 2 && !isCustomary(entry) && entry.kind === "otherName"; cut++) {
    const word = table
      .entries(surface.slice(cut))
      .find(
        ({ kind, value }) => kind.endsWith("Word") && value && entry.value.endsWith(value) && entry.value !== value,
      );
    if (word)
      return `${hepburn(entry.value.slice(0, -word.value.length), surface.slice(0, cut))} ${hepburn(word.value)}`;
  }
  return spell(surface, entry);
}

/** As the table lists the word as a name, the likeliest first. Entries of the `wanted` kinds are preferred. */
export function listedSpellings(table: NameTable, surface: string, wanted: readonly Kind[]): Spelling[] {
  const names = table.entries(surface).filter((entry) => isNameEntry(entry) && entry.kind !== "fullName");
  const costOf = ({ kind, cost }: TableEntry): number => cost + (wanted.includes(kind) ? 0 : OTHER_KIND_COST);
  return names
    .map(
      (entry): Spelling => ({ text: spellInWords(table, surface, entry), cost: costOf(entry), origin: "dictionary" }),
    )
    .sort(byCost);
}

/** The reading of a word that is not listed as a name: its reading as an ordinary word, or else part by part. */
function readingOf(table: NameTable, surface: string): string | undefined {
  let reading = "";
  let last = "";
  for (let start = 0; start < surface.length; ) {
    const [character] = surface.slice(start);
    const isKana = /[ぁ-ヺー]/.test(character);
    const readable = isKana
      ? []
      : table
          .prefixes(surface, start)
          .filter(({ entries }) => entries.some((entry) => entry.value && !isCustomary(entry)));
    const longest = readable.at(-1);
    if (character !== "々" && !isKana && !longest) return undefined;
    const entries =
      longest?.entries.filter((entry) => entry.value && !isCustomary(entry) && entry.kind !== "fullName") ?? [];
    const isOneKanji = longest?.end === start + character.length && surface !== character;
    const chosen = (isOneKanji && entries.find(({ kind }) => kind === "kanji")) || entries[0];
    if (character !== "々")
      last =
        chosen?.value ??
        (/[ヶケ]/.test(character) && start > 0 && !isKatakana(surface[start + 1] ?? "") ? "が" : character);
    reading += last;
    start = chosen && longest ? longest.end : start + character.length;
  }
  return reading;
}

/** A shorter word is too easily another name's variant. */
const SHORTEST_VARIED = 5;

/** The spelling of a foreign name that is listed in slightly different katakana, or as a loan word. */
function foreignSpelling(table: NameTable, katakana: string): string | undefined {
  const variants = katakana.length >= SHORTEST_VARIED ? katakanaVariants(katakana) : [];
  const spelt = (word: string): TableEntry[] => table.entries(word).filter(isCustomary);
  return (spelt(katakana)[0] ?? variants.flatMap(spelt).sort(byCost)[0])?.value;
}

export function unlistedSpelling(table: NameTable, surface: string): Spelling | undefined {
  if (/^[ーっッんンァィゥェォャュョヶ々]/.test(surface)) return undefined;
  if (isKatakana(surface) || isHiragana(surface)) {
    const foreign =
      isKatakana(surface) && (foreignSpelling(table, surface) ?? (looksForeign(surface) && anglicize(surface)));
    const text = foreign || hepburn(surface);
    return { text, cost: UNLISTED_KANA_COST + 8 * surface.length, origin: "reading" };
  }
  const reading = readingOf(table, surface);
  return reading
    ? { text: hepburn(reading, surface), cost: COST_PER_UNLISTED_KANJI * [...surface].length, origin: "reading" }
    : undefined;
}

/** The listed spellings, or failing those the unlisted one. */
export function spellings(table: NameTable, surface: string, wanted: readonly Kind[]): Spelling[] {
  const listed = listedSpellings(table, surface, wanted);
  return listed.length > 0 ? listed : [unlistedSpelling(table, surface) ?? []].flat();
}
