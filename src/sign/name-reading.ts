// A name's reading in kana. The name finder has already chosen one, but gives it romanised, without its long vowels.
import { toKatakana } from "wanakana";
import { hepburn } from "../japanese/hepburn.ts";
import { romanizationKey } from "../japanese/romanization-key.ts";
import { isPersonal } from "../names/name-class.ts";
import type { NameTable } from "../names/name-table.ts";
import { renderSpan } from "../names/render.ts";
import { type Analyser, readAloud } from "./analyser.ts";
import { inKatakana } from "./fingerspelling.ts";

export interface ReadingSources {
  readonly table: NameTable;
  readonly analyse: Analyser;
}

const keyOf = (kana: string): string => romanizationKey(hepburn(kana));

/** The first way to read `surface` from `start` on, entry by entry of the table, that romanises to `key`. */
function matchingReading(table: NameTable, surface: string, key: string, start = 0, read = ""): string | undefined {
  if (start === surface.length) return keyOf(read) === key ? read : undefined;
  // The last letter may yet change, as n does before b.
  if (!key.startsWith(keyOf(read).slice(0, -1))) return undefined;
  const listed = table
    .prefixes(surface, start)
    .reverse()
    .flatMap(({ end, entries }) =>
      [...new Set(entries.map(({ value }) => value))]
        .filter((value) => /^[ぁ-ゖ]/.test(value))
        .map((kana) => ({ end, kana })),
    );
  const itself = /[ぁ-ヺー ・]/.test(surface[start])
    ? [{ end: start + 1, kana: surface[start].replace(/[ ・]/, "") }]
    : [];
  for (const { end, kana } of [...listed, ...itself]) {
    const whole = matchingReading(table, surface, key, end, read + kana.replace(/[ ・]/g, ""));
    if (whole) return whole;
  }
  return undefined;
}

/** In katakana. `romanized` may give a person's names in either order. */
export function nameReading(surface: string, romanized: string, { table, analyse }: ReadingSources): string {
  if (!/\p{sc=Han}/u.test(surface)) return inKatakana(surface);
  const keys = [romanized, romanized.split(" ").reverse().join("")].map(romanizationKey);
  const analysed = readAloud(surface, analyse);
  if (analysed && keys.includes(keyOf(analysed))) return analysed;
  const listed = matchingReading(table, surface, keys[0]) ?? matchingReading(table, surface, keys[1]);
  return inKatakana(listed ?? analysed ?? toKatakana(keys[0]));
}

/** A name that is romanised as two words, such as a surname and a given name, as each part and its word. */
export function partsOf(
  surface: string,
  romanized: string,
  table: NameTable,
): [surface: string, romanized: string][] | undefined {
  const words = romanized.split(" ");
  if (words.length !== 2) return undefined;
  for (let cut = 1; cut < surface.length; cut++) {
    const parts = [surface.slice(0, cut), surface.slice(cut)].map((part) => part.replace(/^[ ・]|[ ・]$/g, ""));
    const order = [words, words.toReversed()].find((own) =>
      parts.every((part, index) => matchingReading(table, part, romanizationKey(own[index]))),
    );
    if (order) return parts.map((part, index) => [part, order[index]]);
  }
  return undefined;
}

/** How koyu spells a span that is known to be a name. It is empty if the span holds only ordinary words. */
export const romanize = (table: NameTable, name: string, nameClass: string): string =>
  renderSpan(table, name, isPersonal(nameClass) ? "person" : nameClass)
    .map(({ spellings }) => spellings[0].text)
    .join(" ");
