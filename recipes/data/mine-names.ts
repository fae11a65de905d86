// Labels the names that both sides of a sentence pair hold, by dictionary and by sound.
import { distance } from "fastest-levenshtein";
import { toRomaji } from "wanakana";
import type { Pair } from "../../src/io/read-pairs.ts";
import { romanizationKey } from "../../src/japanese/romanization-key.ts";
import { longestFirst, overlap, type Span, spanOf } from "../../src/japanese/span.ts";
import type { Random } from "../../src/tensor/random.ts";
import type { Entry } from "./dictionaries.ts";

interface Link {
  readonly ja: Span;
  readonly en: Span;
}

/** From a Japanese spelling to the keys of its English ones. */
export type Lexicon = ReadonlyMap<string, ReadonlySet<string>>;

const LONGEST_TERM = 12;
const LONGEST_PHRASE = 5;
const KATAKANA_WORD = /[ァ-ヺ][ァ-ヺー]+/g;

/** Glossaries give a name with its generic ending, so most links grow to cover one. */
const ENDING_JA = /^(?:神社|神宮|大社|大学|公園|空港|温泉|街道|[寺院城駅市町村区県府郡州川山島湖橋線宮国藩])/;
const ENDING_EN =
  /^(?:-[a-z]+)*(?: (?:Shrine|University|Park|Airport|Onsen|Road|Temple|Castle|Station|City|Town|Village|Ward|Prefecture|County|River|Island|Bridge|Line|Palace|Province|Domain))?/;

export function buildLexicon(entries: readonly Pick<Entry, "ja" | "en" | "tags">[]): Lexicon {
  const lexicon = new Map<string, Set<string>>();
  for (const { ja, en, tags } of entries) {
    if (ja.length < 2 || /^[ぁ-ゖ]{2}$/.test(ja)) continue;
    const keys = lexicon.get(ja) ?? new Set();
    lexicon.set(ja, keys.add(romanizationKey(en)));
    if (tags.includes("h")) keys.add(romanizationKey(en.split(" ").reverse().join(" ")));
  }
  return lexicon;
}

/** Short phrases of `en` whose first and last words pass `accepts`, by key. */
function phrases(en: string, accepts: RegExp): Map<string, Span> {
  const words = [...en.matchAll(/\p{L}+(?:'(?!s\b)\p{L}+)?/gu)].map(spanOf);
  const found = new Map<string, Span>();
  for (const [index, { start }] of words.entries()) {
    if (!accepts.test(en[start])) continue;
    for (const last of words.slice(index, index + LONGEST_PHRASE)) {
      const phrase = en.slice(start, last.end);
      if (/[^\p{L}' -]/u.test(phrase)) break;
      const endsWell = accepts.test(en[last.start]) || en[last.start - 1] === "-";
      if (endsWell && phrase.length > 2) found.set(romanizationKey(phrase), { start, end: last.end });
    }
  }
  return found;
}

function dictionaryLinks(ja: string, inEnglish: ReadonlyMap<string, Span>, lexicon: Lexicon): Link[] {
  const cutsKatakana = (at: number): boolean => at > 0 && /^[ァ-ヺー]{2}/.test(ja.slice(at - 1, at + 1));
  const links: Link[] = [];
  for (let start = 0; start < ja.length && inEnglish.size > 0; start++) {
    for (let end = start + 2; end <= Math.min(ja.length, start + LONGEST_TERM); end++) {
      for (const key of lexicon.get(ja.slice(start, end)) ?? []) {
        const en = inEnglish.get(key);
        if (en && !cutsKatakana(start) && !cutsKatakana(end)) links.push({ ja: { start, end }, en });
      }
    }
  }
  return links;
}

/** The consonants of a word, with those merged that katakana does not keep apart. */
function skeleton(word: string): string {
  const merged = word
    .toLowerCase()
    .replace(/ph/g, "f")
    .replace(/x/g, "ks")
    .replace(/[st]h|ch|ts|c(?=[eiy])|[zj]/g, "s");
  const voiced = merged
    .replace(/r(?![aeiouy])/g, "")
    .replace(/[cq]/g, "k")
    .replace(/l/g, "r")
    .replace(/v/g, "b");
  return voiced
    .replace(/^[aeiou]/, "A")
    .replace(/[aeiouywh]|[^a-zA]/g, "")
    .replace(/(.)\1/g, "$1");
}

function soundLinks(ja: string, en: string): Link[] {
  const words = [...en.matchAll(/\p{Lu}[\p{L}]{2,}/gu)].map((word) => ({
    span: spanOf(word),
    sound: skeleton(word[0]),
  }));
  return [...ja.matchAll(KATAKANA_WORD)].flatMap((word) => {
    const sound = skeleton(toRomaji(word[0]));
    const match = words.find(
      (other) => distance(sound, other.sound) <= (sound.length - 2) / 2 && sound[0] === other.sound[0],
    );
    return match ? [{ ja: spanOf(word), en: match.span }] : [];
  });
}

function disjoint(links: readonly Link[]): Link[] {
  const kept: Link[] = [];
  for (const link of links.toSorted((a, b) => longestFirst(a.ja, b.ja))) {
    if (!kept.some(({ ja, en }) => overlap(ja, link.ja) || overlap(en, link.en))) kept.push(link);
  }
  return kept.sort((a, b) => a.ja.start - b.ja.start);
}

/** Joins neighbours, such as a surname and a given name, and takes in generic endings. */
function grow(links: readonly Link[], { ja, en }: Pair, random: Random): Link[] {
  const grown: Link[] = [];
  for (let link of links) {
    const last = grown.at(-1);
    if (last && /^[・= ]?$/.test(ja.slice(last.ja.end, link.ja.start))) {
      const [first, second] = last.en.start < link.en.start ? [last.en, link.en] : [link.en, last.en];
      if (/^(?:[ -]| no )$/.test(en.slice(first.end, second.start)) && random.chance(0.85)) {
        link = { ja: { start: last.ja.start, end: link.ja.end }, en: { start: first.start, end: second.end } };
        grown.pop();
      }
    }
    const jaEnding = ENDING_JA.exec(ja.slice(link.ja.end))?.[0].length ?? 0;
    const enEnding = ENDING_EN.exec(en.slice(link.en.end))?.[0].length ?? 0;
    const alreadyEnded = ENDING_JA.test(ja.slice(link.ja.end - 1)) || ENDING_JA.test(ja.slice(link.ja.end - 2));
    if (enEnding > 0 && (jaEnding > 0 || alreadyEnded) && random.chance(0.85)) {
      link = { ja: { ...link.ja, end: link.ja.end + jaEnding }, en: { ...link.en, end: link.en.end + enEnding } };
    }
    grown.push(link);
  }
  return grown;
}

const textsOf = ({ ja, en }: Pair, links: readonly Link[]): Pair["names"] =>
  links.map((link) => ({ ja: ja.slice(link.ja.start, link.ja.end), en: en.slice(link.en.start, link.en.end) }));

/** The ordinary words that both sides hold. */
export const sharedWords = (pair: Pair, words: Lexicon): Pair["names"] =>
  textsOf(pair, disjoint(dictionaryLinks(pair.ja, phrases(pair.en, /\p{Ll}/u), words)));

/** Now and then an ordinary noun is labelled too, since glossaries hold those as well. */
export function mineNames(pair: Pair, lexicons: { names: Lexicon; nouns: Lexicon }, random: Random): Pair {
  const { ja, en } = pair;
  const named = [...dictionaryLinks(ja, phrases(en, /\p{Lu}/u), lexicons.names), ...soundLinks(ja, en)];
  const nouns = random.chance(0.05) ? dictionaryLinks(ja, phrases(en, /\p{Ll}/u), lexicons.nouns) : [];
  const links = grow(disjoint([...named, ...random.shuffled(nouns).slice(0, 1)]), pair, random);
  return { ja, en, names: textsOf(pair, links) };
}
