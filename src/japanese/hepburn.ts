// Readings in Hepburn, as English text spells Japanese names: no long vowels and no apostrophes.
import { toRomaji } from "wanakana";
import { capitalize } from "./capitalize.ts";

/** Where one of these kanji begins a part of the name, its vowel is a syllable of its own: Inoue, Matsuura, Yokoo. */
const OWN_VOWEL: readonly (readonly [kanji: RegExp, sound: RegExp])[] = [
  [/.[上植]/u, /(?<=[ou])u(?=[ew])/],
  [/.浦/u, /(?<=[ou])u(?=ra)/],
  [/.[内打]/u, /(?<=[ou])u(?=chi)/],
  [/.[海梅馬]/u, /(?<=[ou])u(?=m)/],
  [/.[牛臼]/u, /(?<=[ou])u(?=s)/],
  [/.[尾雄夫男緒]$/u, /(?<=o)o$/],
  [/.[岡丘沖奥]/u, /(?<=o)o(?=k)/],
];

const SYLLABLE = /[っッ]?[ぁ-ヺ][ぁぃぅぇぉゃゅょァィゥェォャュョ]?/g;
/** The library is slow, and there are few syllables. */
const syllables = new Map<string, string>();

function romanize(syllable: string): string {
  if (!syllables.has(syllable)) syllables.set(syllable, toRomaji(syllable));
  return syllables.get(syllable) as string;
}

/** `written` is the name in kanji, if it has such a form. */
export function hepburn(kana: string, written = ""): string {
  let spelling = kana
    .replace(/ー|[っッ]+(?![ぁ-ヺ])|[っッ](?=[っッ])/g, "")
    .replace(/[ヶヵ]/g, "が")
    .replace(SYLLABLE, romanize);
  // A capital hides a vowel from the shortening.
  for (const [kanji, sound] of OWN_VOWEL)
    if (kanji.test(written)) spelling = spelling.replace(sound, (vowel) => vowel.toUpperCase());
  const short = spelling.replace(/o[ou]/g, "o").replace(/uu/g, "u").toLowerCase();
  return capitalize(short);
}
