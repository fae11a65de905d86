// Romanises a long Japanese name as several words: Mitsui Fudosan, Fushimi Momoyama, Shin-Aomori, Amagase-machi.
import { hepburn } from "../japanese/hepburn.ts";
import { isOrdinary, type NameTable } from "./name-table.ts";

/** These tell apart places and schools of one name. */
export const QUALIFIERS: Readonly<Record<string, string>> = {
  東: "ひがし",
  西: "にし",
  南: "みなみ",
  北: "きた",
  新: "しん",
};
const SUFFIXES: Readonly<Record<string, readonly string[]>> = {
  町: ["ちょう", "まち"],
  村: ["むら"],
  京: ["きょう"],
  門: ["もん"],
  宗: ["しゅう"],
  寺: ["じ", "でら"],
  通: ["どおり"],
};
const SHORTEST_WORD = 2;

const unvoiced = (kana: string): string => kana.normalize("NFD").replace(/[\u3099\u309a]/g, "");

/** `kana` is how all of `surface` is read. */
export function inWords(table: NameTable, surface: string, kana: string): string {
  if (surface.length <= SHORTEST_WORD) return hepburn(kana, surface);
  const readingsOf = (part: string): string[] => table.entries(part).map(({ value }) => value || part);
  const isOrdinaryWord = (part: string): boolean => table.entries(part).some(isOrdinary);
  for (let cut = SHORTEST_WORD; cut <= surface.length - SHORTEST_WORD; cut++) {
    const [first, last] = [surface.slice(0, cut), surface.slice(cut)];
    const reading = readingsOf(last).find(
      ({ length }, index, all) => length < kana.length && unvoiced(kana.slice(-length)) === unvoiced(all[index]),
    );
    const before = reading && kana.slice(0, -reading.length);
    // 後撰和歌集 does not end in 歌集, since that would cut 和歌.
    const cutsWord = isOrdinaryWord(surface.slice(cut - 1, cut + 1));
    const isWordEnd =
      before && (readingsOf(first).includes(before) || (!cutsWord && (cut > SHORTEST_WORD || isOrdinaryWord(last))));
    if (isWordEnd && !/[のノヶケがつっ]$/.test(first))
      return `${inWords(table, first, before)} ${inWords(table, last, kana.slice(before.length))}`;
  }
  const suffix = SUFFIXES[surface.slice(-1)]?.find((reading) => kana.endsWith(reading));
  if (suffix && !/[のノヶケ].$/.test(surface))
    return `${inWords(table, surface.slice(0, -1), kana.slice(0, -suffix.length))}-${hepburn(suffix).toLowerCase()}`;
  const last = QUALIFIERS[surface.slice(-1)];
  if (last && kana.endsWith(last) && readingsOf(surface.slice(0, -1)).includes(kana.slice(0, -last.length)))
    return `${inWords(table, surface.slice(0, -1), kana.slice(0, -last.length))} ${hepburn(last)}`;
  const prefix = QUALIFIERS[surface[0]];
  const rest = prefix && kana.startsWith(prefix) && kana.slice(prefix.length);
  return rest && readingsOf(surface.slice(1)).includes(rest)
    ? `${hepburn(prefix)}-${inWords(table, surface.slice(1), rest)}`
    : hepburn(kana, surface);
}
