// Endings that say what kind of thing a name names, and how English writes them.
import { hepburn } from "../japanese/hepburn.ts";
import { ENDING_ROWS } from "./ending-rows.ts";

export interface GenericEnding {
  readonly ja: string;
  /** The stem goes where the * is, and the ending's own reading where the ~ is. */
  readonly pattern: string;
  /** The pattern for a stem that is not Japanese. */
  readonly foreignPattern: string;
  readonly class: string;
  /** How the ending is read inside a listed name. For a pattern with a ~, the first is the default. */
  readonly readings: readonly string[];
  /** `!`: the stem is a name even if it is an ordinary word too. 一夜城 is Ichiya Castle, but 市民病院 is a city hospital. */
  readonly namesAnyStem: boolean;
  /** `=`: it is often just part of a place's name, as in 神奈川 and 有楽町. A listed place then stays whole. */
  readonly fuses: boolean;
  /** `n`: a listed place stays whole only if a station or a town has its name. 宇治川 is a river, and 今出川 is not. */
  readonly isNatural: boolean;
  /** `1`: one kanji is enough for a stem, as in 港区. Any ending of several characters has this. */
  readonly takesShortStem: boolean;
  /** `^`: its own last characters are no ending. 新幹線 is not a 線. */
  readonly isIndivisible: boolean;
  /** `o`: the stem is mostly read after the Chinese, as in 湖月荘, Kogetsuso. */
  readonly takesOnReading: boolean;
  /** `p`: its foreign pattern is only for the name of a place: the University of Wales, but Brown University. */
  readonly needsForeignPlace: boolean;
  /** `f`: it is an ending only of foreign names. */
  readonly isForeignOnly: boolean;
  /** `s`: after two kanji it nearly always makes a name, whatever the tagger thinks. */
  readonly isSure: boolean;
  /** `t`: it is a trade, and so names a firm only at the end of a tagged span: not in 京都工業大学, or "building Dazaifu". */
  readonly isTrade: boolean;
}

/** These end a region's name wherever they stand. */
export const REGION_ENDING = /[都道府県市区町村郡州省国]/;

function parseRow(row: string, nameClass: string): GenericEnding {
  const [ja, patterns, readings, flags = ""] = row.split("|");
  const [pattern, foreignPattern = pattern] = patterns.split("/");
  return {
    ja,
    pattern,
    foreignPattern,
    class: nameClass,
    readings: readings.split(" "),
    namesAnyStem: flags.includes("!"),
    fuses: flags.includes("="),
    isNatural: flags.includes("n"),
    takesShortStem: flags.includes("1") || ja.length > 1,
    isIndivisible: flags.includes("^"),
    takesOnReading: flags.includes("o"),
    needsForeignPlace: flags.includes("p"),
    isForeignOnly: flags.includes("f"),
    isSure: flags.includes("s"),
    isTrade: flags.includes("t"),
  };
}

const ENDINGS = new Map(
  Object.entries(ENDING_ROWS)
    .flatMap(([nameClass, list]) => list.split(/;\s*/).map((row) => parseRow(row, nameClass)))
    .map((ending) => [ending.ja, ending]),
);

const LONGEST_ENDING = Math.max(...[...ENDINGS.keys()].map(({ length }) => length));

/** The endings of `name` that leave a stem, the longest first. */
export function endingsOf(name: string): GenericEnding[] {
  const found: GenericEnding[] = [];
  for (let length = Math.min(LONGEST_ENDING, name.length); length > 0; length--) {
    const ending = ENDINGS.get(name.slice(-length));
    if (!ending || (ending.isForeignOnly && !/[ァ-ヺー]/.test(name.at(-length - 1) ?? "ー"))) continue;
    if (length < name.length) found.push(ending);
    if (ending.isIndivisible) break;
  }
  return found;
}

/** Cuts the ending's reading off that of a whole name, in hiragana. */
export function cutEnding(kana: string, ending: GenericEnding): { stem: string; reading: string } | undefined {
  const reading = ending.readings.find((candidate) => kana.endsWith(candidate) && kana !== candidate);
  return reading === undefined ? undefined : { stem: kana.slice(0, -reading.length), reading };
}

export function withEnding(stem: string, ending: GenericEnding, reading = ending.readings[0]): string {
  return ending.pattern.replace("~", hepburn(reading).toLowerCase()).replace("*", () => stem);
}
