// Guesses the spelling of a foreign name that no dictionary lists, by undoing what katakana did to it.
import { toRomaji } from "wanakana";
import { capitalize } from "./capitalize.ts";

/** Sounds and spellings that Japanese names don't have. */
export const looksForeign = (katakana: string): boolean =>
  /[ーヴァィゥェォパピプペポ]|[シチジ]ェ|ン[ズス]|ッ[クトド]|[ルス]$|^.{6}/.test(katakana);

// biome-ignore format: a table
const DIGRAPHS: Readonly<Record<string, string>> = {
  ティ: "ti", ディ: "di", トゥ: "tu", ドゥ: "du", テュ: "tu", デュ: "du", ファ: "fa", フィ: "fi", フェ: "fe", フォ: "fo",
  ヴァ: "va", ヴィ: "vi", ヴェ: "ve", ヴォ: "vo", ウィ: "wi", ウェ: "we", ウォ: "wo", イェ: "ye", クァ: "qua", クォ: "quo",
  シェ: "she", ジェ: "je", チェ: "che", ツァ: "tsa", ツィ: "zi", ツェ: "ze",
};

const RULES: readonly (readonly [RegExp, string])[] = [
  [/(?<=.)ru(?=$|[bdgjkmnpstvfch])/g, "R"],
  [/(?<=[aeiou]-)R|R$/g, "l"],
  [/R/g, "r"],
  [/(?<=.)([bfgkpsvmz])u(?=$|[bdfgkmnprstl])|^([bfgkps])u(?=r)|^(s)u(?=[kmnpt])/g, "$1$2$3"],
  [/(?<=.[td])o(?=$|r)|(?<=.(?:sh|ch))[iu]$|(?<=ts)u$/g, ""],
  [/kk(?=$|s)/, "ck"],
  [/(?<=.)([dgp])\1$/, "$1"],
  [/a-$/, "er"],
  [/(?<!sk)i-$/, "y"],
  [/(?<=[^aeiou])z$/, "s"],
  [/[-']/g, ""],
];

export function anglicize(katakana: string): string {
  const sounds = katakana.replace(/.[ァィゥェォュ]/g, (pair) => DIGRAPHS[pair] ?? pair).split("ー");
  const spelling = RULES.reduce(
    (text, [pattern, replacement]) => text.replace(pattern, replacement),
    sounds.map((part) => toRomaji(part)).join("-"),
  );
  return capitalize(spelling);
}
