// Judges what a translation made of a name that no glossary lists. koyu's own spelling is then only a guess too, so the
// translation gets the benefit of every doubt.
import { romanizationKey, spellingSimilarity, styleKey } from "../japanese/romanization-key.ts";
import type { NameSpan } from "./fixed-span.ts";
import { endingsOf } from "./generic-endings.ts";
import { isPersonal } from "./name-class.ts";
import { isNameEntry, isOrdinary, type NameTable } from "./name-table.ts";
import { readsAs } from "./possible-readings.ts";
import { isCustomary, spell } from "./spelling.ts";

/** `suspect` is more likely wrong than not in a poor translation, but not in a good one. */
export type Judgement = "right" | "wrong" | "suspect" | "unknown";

/** On the table's scale: a name this frequent is read as the table says. */
const FAMILIAR = 85;
/** English may translate these, or know them by another name. */
const TRANSLATABLE = /^(?:organization|product|event|food|souvenir|other)$/;
const ROMAJI = /^(?:(?:[kstnhmrgzdbp]?y?|w|sh|ch|ts|f|j)[aiueo]|[nm]|[kstp](?=[kstpc]))+$/;
const CHINESE_OR_KOREAN_NAME =
  /^[王李張劉陳楊黄趙呉周徐孫馬朱胡郭何羅鄭梁謝宋唐許韓馮鄧曹彭曽蔡潘蒋余杜葉程蘇魏呂丁任沈盧姜崔金朴尹文習毛林江温]..?$/;

const genericWords = (surface: string): Set<string> =>
  new Set(endingsOf(surface).flatMap(({ pattern }) => pattern.split(" ")));

/** Each of the name's spellings, also without its generic words, and with its two words in the other order. */
export function guessedSpellings(surface: string, { target, alternatives }: NameSpan): string[] {
  const generic = genericWords(surface);
  const spellings = [target, ...alternatives].flatMap((spelling) => {
    const own = spelling.split(" ").filter((word) => !generic.has(word));
    const stem = generic.size > 0 ? [own.join(" ").replace(/-\w+$/, "")] : [];
    return [spelling, own.join(" "), ...(own.length === 2 ? [`${own[1]} ${own[0]}`] : []), ...stem];
  });
  return [...new Set(spellings)].filter(Boolean);
}

/** The surname or the stem that a name begins with, as the table lists it. */
interface Head {
  readonly end: number;
  readonly cost: number;
  readonly keys: readonly string[];
  /** Whether the name's spelling of it is a translation or a foreign sound, as Sea of Japan and Beijing are. */
  readonly isForeign: boolean;
}

function listedHead(table: NameTable, surface: string, target: string): Head | undefined {
  const words = new Set([target, ...target.split(" "), ...target.split(/[ -]/)].map(styleKey));
  for (const { end, entries } of table.prefixes(surface, 0).reverse()) {
    const names = entries.filter((entry) => isNameEntry(entry) && entry.kind !== "fullName");
    const keys = names.map((entry) => styleKey(spell(surface.slice(0, end), entry)));
    const own = names.filter((_, index) => words.has(keys[index]));
    if (own.length > 0) return { end, cost: own[0].cost, keys, isForeign: own.every(isCustomary) };
  }
  return undefined;
}

export function judgeGuess(table: NameTable, surface: string, name: NameSpan, text: string): Judgement {
  const spellings = guessedSpellings(surface, name);
  const words = text.match(/[\p{L}\p{M}]+/gu) ?? [];
  const keys = [text, ...words, ...words.slice(1).map((word, at) => words[at] + word)].map(styleKey);
  if (spellings.some((spelling) => keys.includes(styleKey(spelling)))) return "right";
  const read = keys.flatMap((key) => readsAs(table, surface, key));
  const isAlike = spellingSimilarity(text, spellings) > 0.5;
  if (!/\p{sc=Han}/u.test(surface)) return isAlike || read.some(({ start }) => start === 0) ? "right" : "unknown";
  if (/\d|^\p{Lu}{2,5}$/u.test(text)) return "unknown";

  const isPerson = isPersonal(name.class);
  const head = listedHead(table, surface, name.target);
  const isWholeReading = read.some(
    ({ start, end }) => start === 0 && end >= (head?.end ?? Math.min(2, surface.length)),
  );
  if (head?.isForeign) return isAlike || isWholeReading ? "right" : name.target.includes(" ") ? "unknown" : "suspect";
  if (head?.keys.some((own) => keys.some((key) => key === own || (key.startsWith(own) && head.end < surface.length)))) {
    // A given name may be left out, or read in any way that its kanji allow.
    const isGivenRead = read.some(({ start, end }) => start <= head.end && end === surface.length);
    return isPerson && words.length === 2 && head.end < surface.length && !isGivenRead ? "suspect" : "right";
  }
  const isFamiliar = head !== undefined && head.cost <= FAMILIAR;
  if (isWholeReading) return isFamiliar ? "suspect" : "right";
  if (isPerson && words.length === 1 && read.some(({ start, end }) => start === head?.end && end === surface.length))
    return "right";

  const isCapitalized = /^\p{Lu}/u.test(text);
  if (isPerson ? CHINESE_OR_KOREAN_NAME.test(surface) && isCapitalized : surface.length === 1) return "unknown";
  const isRomaji = words.some((word) => word.length > 3 && ROMAJI.test(romanizationKey(word)));
  if (TRANSLATABLE.test(name.class)) return isFamiliar && isRomaji ? "suspect" : "unknown";
  if (!head) return isPerson && !isRomaji ? "suspect" : "unknown";
  const isOnlyAName = name.origin === "dictionary" && !table.entries(surface).some(isOrdinary);
  const isUnrelated = !isAlike && read.length === 0;
  return isFamiliar && isOnlyAName && isUnrelated && (isPerson || isRomaji) ? "wrong" : "suspect";
}
