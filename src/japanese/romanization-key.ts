// Tells whether two spellings are the same name in different romanisation styles, and how near they come if not.
import { distance } from "fastest-levenshtein";

/** Kōbe, Koube and KOBE give one key, as do Shimbashi and Shin-bashi. */
export function romanizationKey(spelling: string): string {
  return spelling
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/m(?=[bmp])/g, "n")
    .replace(/o(?:[ou]|h(?![aeiouy]))+/g, "o")
    .replace(/u+/g, "u");
}

// biome-ignore format: a table
const KUNREI: Readonly<Record<string, string>> = {
  shi: "si", sh: "sy", tchi: "tti", cchi: "tti", chi: "ti", tch: "tty", cch: "tty", ch: "ty", tsu: "tu", fu: "hu",
  ji: "zi", di: "zi", j: "zy", jy: "zy", dzu: "zu", du: "zu", wo: "o",
};
const HEPBURN = new RegExp(
  Object.keys(KUNREI)
    .sort((a, b) => b.length - a.length)
    .join("|"),
  "g",
);

/** Looser than `romanizationKey`: it also joins Hepburn with Kunrei (Fuji, Huzi), and every long vowel with its short one. */
export const styleKey = (spelling: string): string =>
  romanizationKey(spelling)
    .replace(HEPBURN, (sound) => KUNREI[sound])
    .replace(/(a)a+|(i)i+|(e)[ei]+/g, "$1$2$3");

/** From 0 to 1, for the nearest of `spellings`. A person's names may come in either order. */
export function spellingSimilarity(text: string, spellings: readonly string[]): number {
  if (spellings.length === 0) return 0;
  const keys = [text, text.replace(/^(\S+) (\S+)$/, "$2 $1")].map(romanizationKey);
  const nearness = (a: string, b: string): number => 1 - distance(a, b) / Math.max(1, a.length, b.length);
  return Math.max(...spellings.map(romanizationKey).flatMap((own) => keys.map((key) => nearness(key, own))));
}
