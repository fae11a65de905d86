// What each dictionary adds to the name table.
import { distance } from "fastest-levenshtein";
import { capitalize } from "../../src/japanese/capitalize.ts";
import { hepburn } from "../../src/japanese/hepburn.ts";
import { romanizationKey } from "../../src/japanese/romanization-key.ts";
import { isKanji, isKatakana } from "../../src/japanese/script.ts";
import { endingsOf } from "../../src/names/generic-endings.ts";
import type { Kind } from "../../src/names/name-table.ts";
import { splitReading } from "../../src/names/render-thing.ts";
import type { Entry } from "../data/dictionaries.ts";
import type { SudachiWord } from "../data/sudachi.ts";
import { hiragana, type TableDraft } from "./table-draft.ts";

const COSTS = {
  official: 45,
  customary: 70,
  commonWord: 60,
  rareWord: 90,
  foreign: 105,
  listed: 128,
  kanji: 158,
};
/** Every word but a few small ones has a capital. */
export const PROPER =
  /^[A-Z][\p{L}\d'.&-]*(?:,? (?:(?:of|the|and|for|de|la|no|von|van|al|&) )*[A-Z\d][\p{L}\d'.&-]*)*$/u;

const withoutMarks = (english: string): string =>
  english
    .normalize("NFD")
    .replace(/[\u0302\u0304]/g, "")
    .normalize("NFC");

export function addSudachi(draft: TableDraft, words: readonly SudachiWord[]): void {
  for (const { surface, reading, partOfSpeech, cost } of words) {
    const [, kind, , detail] = partOfSpeech.split(",");
    if (kind === "普通名詞" && !/[^\p{sc=Han}]/u.test(surface)) {
      // EDICT says which words are common. This ranks their readings, and adds rare words.
      const word = draft.of(surface).find((entry) => entry.kind.endsWith("Word") && entry.value === hiragana(reading));
      if (word) word.cost = Math.min(word.cost, word.cost - 20 + cost / 400);
      const isKnown = draft.of(surface).some(({ kind: known }) => known.endsWith("Word"));
      if (!isKnown && surface.length >= 2 && surface.length <= 3 && cost < 9000)
        draft.add(surface, "rareWord", COSTS.rareWord + 10, hiragana(reading));
    }
    // The costliest entries are whole addresses, and katakana has no reading to learn.
    if (kind !== "固有名詞" || cost > 16_000 || /[ァ-ヺー]{2}|[ -~]/.test(surface) || surface.length > 6) continue;
    const isPerson = partOfSpeech.includes("人名");
    if (isPerson && detail === "一般" && surface.length > 3) continue;
    const kinds: Kind = isPerson
      ? detail === "姓"
        ? "surname"
        : "given"
      : partOfSpeech.includes("地名")
        ? "place"
        : "otherName";
    if (kinds === "place" && /.[都府県市区郡町村].{2}|..[府県市区郡].|北海道.|丁目|..家$/.test(surface)) continue;
    draft.add(
      surface,
      kinds,
      Math.max(kinds === "otherName" || (detail === "一般" && isPerson) ? 85 : 55, Math.min(125, cost / 100)),
      hiragana(reading),
    );
  }
}

/** EDICT gives the ordinary words, and the customary English of well-known names. */
export function addEdict(draft: TableDraft, entries: readonly Entry[]): void {
  for (const [index, { ja, written, reading, en: gloss, tags }] of entries.entries()) {
    const en = ja.length === 2 ? gloss.replace(/^([A-Z]\S+) (?:era|period)$/, "$1") : gloss;
    const isFirstGloss = entries[index - 1]?.tags !== tags;
    if (!isFirstGloss || tags.includes("ok") || tags.includes("ik") || tags.includes("exp") || ja.length > 12) continue;
    const isCommon = tags.includes("P");
    if (
      PROPER.test(en) &&
      !/(?:day|ese|ism|ist|ians?|ish)$|^(?:God|Internet|\w+uary|March|April|May|Ju(?:ne|ly)|August|\w+ber)$|^The Temple|Minister|Secretary/.test(
        en,
      )
    ) {
      const isReading = !isKatakana(ja) && romanizationKey(hepburn(reading)) === romanizationKey(en);
      const cost = COSTS.customary + (isCommon ? 0 : 25);
      for (const kind of ["place", "otherName"] as const)
        draft.add(ja, kind, cost, isReading ? hiragana(reading) : withoutMarks(en));
    } else if (isCommon || isKatakana(ja) || written.length <= 4) {
      // A loan word is ordinary however rare it is, since its romanisation would be no English at all.
      const kind = isCommon || isKatakana(ja) ? "commonWord" : "rareWord";
      // In a name, a loan word keeps its English: グリーン is Green.
      const value = isKatakana(ja) && /^[a-z]+$/.test(en) ? capitalize(en) : hiragana(reading);
      for (const surface of new Set([ja, written])) {
        draft.add(
          surface,
          kind,
          COSTS[isCommon ? "commonWord" : "rareWord"],
          isKatakana(surface) ? value : hiragana(reading),
        );
      }
    }
  }
}

/** Counts a full name as evidence for its parts. */
export function countParts(draft: TableDraft, ja: string, words: readonly string[], weight: number): void {
  const parts = ja.split(/[・=]/);
  const cuts =
    parts.length > 1 ? [parts] : [1, 2, 3].filter((at) => at < ja.length).map((at) => [ja.slice(0, at), ja.slice(at)]);
  for (const cut of cuts.filter(({ length }) => length === words.length)) {
    if (parts.length > 1) {
      for (const [index, part] of parts.entries()) {
        if (!isKatakana(part) || !/^[A-Z]\p{Ll}/u.test(words[index])) continue;
        draft.add(part, index === 0 ? "given" : "surname", COSTS.foreign + 10, words[index]);
        for (const candidate of draft.spelt(part, words[index])) candidate.evidence += weight;
      }
    } else {
      for (const [family, own] of [words, words.toReversed()]) {
        const found = [draft.spelt(cut[0], family, "surname"), draft.spelt(cut[1], own, "given")];
        if (found.every(({ length }) => length > 0)) for (const candidate of found.flat()) candidate.evidence += weight;
      }
    }
  }
}

function addFullName(draft: TableDraft, { ja, reading, en }: Entry): void {
  const words = en.split(" ");
  const kana = hiragana(reading);
  const keys = words.map(romanizationKey);
  const cut = [...kana].findIndex((_, at) => {
    const halves = [kana.slice(0, at), kana.slice(at)].map((half) => romanizationKey(hepburn(half)));
    return (
      words.length === 2 &&
      !/^[ーうんっゃゅょ]/.test(kana[at].replace("う", keys.some((key) => key[0] === "u") ? "" : "う")) &&
      halves.every((half) => keys.includes(half))
    );
  });
  const value =
    cut > 0 && !/^[ァ-ヺ]/.test(ja)
      ? `${kana.slice(0, cut)} ${kana.slice(cut)}`
      : withoutMarks(en).replace(/(?<=[a-zA-Z])(?<! [A-Z])ou(?=.* no )|(?<= no .*)ou/g, "o");
  draft.add(ja.replace(/[・=]/g, ""), "fullName", COSTS.customary + 20, value);
  countParts(draft, ja, words, 1);
}

const ENAMDICT_KINDS: Readonly<Record<string, Kind>> = {
  s: "surname",
  g: "given",
  f: "given",
  m: "given",
  p: "place",
  st: "place",
  o: "otherName",
  c: "otherName",
  pr: "otherName",
  wk: "otherName",
};

export function addEnamdict(draft: TableDraft, all: readonly Entry[]): void {
  const entries = all
    .map((entry) => ({
      ...entry,
      en: entry.en
        .replace(entry.tags.includes("o") ? /,? (?:Inc|Ltd)\.?$/ : / ?,.*| (?:Co\.|Corporation|Inc\.|Ltd\.?)$/, "")
        .replace(" No ", " no "),
    }))
    .filter(({ en }) => PROPER.test(en));
  for (const [index, { ja, reading, en, tags }] of entries.entries()) {
    if (tags.includes("h") || (tags.includes("st") && ja.endsWith("駅") && !isKanji(ja))) continue;
    const [key, read] = [romanizationKey(en), romanizationKey(hepburn(reading))];
    const soundsAlike = read.startsWith(key) || (!en.includes(" ") && distance(read, key) <= read.length / 4);
    const isJapanese =
      !isKatakana(ja) && (soundsAlike || tags.includes("st") || (/[寺社]$/.test(ja) && !tags.includes("c")));
    const kinds = tags.flatMap((tag) => ENAMDICT_KINDS[tag] ?? []);
    // Of a surface's spellings, the dictionary puts the usual one first.
    const later = entries[index - 1]?.ja === ja ? 2 : 0;
    const listed = isKatakana(ja)
      ? COSTS.foreign
      : isJapanese || !kinds.includes("otherName")
        ? COSTS.listed
        : COSTS.customary + 10;
    // Readings of rare addresses add size and nothing that their parts don't give.
    if (isJapanese && ja.length > 5) continue;
    // The dictionary spells long vowels out in Japanese words, and lists bare romanisations of foreign ones.
    const shortened = (word: string): string =>
      !isKatakana(ja) && read.includes(romanizationKey(word)) ? word.replace(/(o)[ou]|(u)u/gi, "$1$2") : word;
    const value = isJapanese ? hiragana(reading) : withoutMarks(en).replace(/\w+/g, shortened);
    if (isKatakana(ja) && ja.includes("ー") && key === read) continue;
    if (/..[県市区郡].{1,2}区?$/.test(ja) && tags.includes("p")) continue;
    // Wuhan takes the place, and the rank, of the reading Bukan.
    if (!isJapanese && tags.includes("p") && !en.includes(" "))
      for (const known of draft.of(ja))
        if (known.kind === "place" && known.value === hiragana(reading)) known.value = value;
    if (kinds.length > 0) for (const kind of kinds) draft.add(ja, kind, listed + later, value);
    else if (isKatakana(ja)) draft.add(ja, "surname", listed + 4, value);
  }
  for (const entry of entries) if (entry.tags.includes("h")) addFullName(draft, entry);
}

const NATURAL = /^(?:Mountain|River|Island|Cape|Lake|Pass)$/;

/** The government's own readings of prefectures, municipalities and natural features. */
export function addGazetteer(
  draft: TableDraft,
  features: readonly Record<string, string>[],
  municipalities: readonly Record<string, string>[],
): void {
  const stems = new Set<string>();
  const addOfficial = (stem: string, value: string, cost: number): void => {
    stems.add(stem);
    draft.add(stem, "place", cost, value);
  };
  for (const {
    name_kanji: ja,
    name_kana: kana,
    prefecture_kanji: prefecture,
    prefecture_romaji: romaji,
  } of municipalities) {
    const name = romaji.split(" ")[0];
    addOfficial(prefecture.replace(/[都府県]$/, ""), name, COSTS.official - 15);
    draft.add(prefecture, "place", COSTS.official - 15, /[府県]$/.test(prefecture) ? `${name} Prefecture` : name);
    const [ending] = endingsOf(ja).filter(({ ja: last }) => last.length === 1);
    const english = ending && splitReading(ja, kana, ending);
    if (!english) continue;
    draft.add(ja, "place", COSTS.official + (ja.length < 3 && /[町村]$/.test(ja) ? 50 : 0), english);
    if (ja.length > 2)
      addOfficial(
        ja.slice(0, -1),
        english.split(" ")[0],
        /[市区]$/.test(ja) ? COSTS.customary - 10 : COSTS.customary + 20,
      );
  }
  for (const { ja, kana, class: feature } of features) {
    const [ending] = endingsOf(ja);
    const english =
      NATURAL.test(feature) && ja.length > 2 && !stems.has(ja) && ending && splitReading(ja, kana, ending);
    if (english && !/ヶ.$/.test(ja)) draft.add(ja, "place", COSTS.official, english);
    else if (!stems.has(ja) && !/[市区町村]$/.test(ja)) draft.add(ja, "place", COSTS.customary + 20, hiragana(kana));
  }
}

/** One reading for each kanji, to spell unlisted names with: the one that begins or ends the most listed names. */
export function addKanji(
  draft: TableDraft,
  kanjidic: readonly { kanji: string; on: string[]; kun: string[]; nanori: string[] }[],
): void {
  const uses = new Map<string, string[]>();
  for (const [surface, candidates] of draft.candidates) {
    if (surface.length !== 2) continue;
    for (const { value } of candidates.filter((candidate) => /surname|place|given/.test(candidate.kind))) {
      for (const [kanji, use] of [
        [surface[0], `^${value}`],
        [surface[1], `${value}$`],
      ])
        uses.get(kanji)?.push(use) ?? uses.set(kanji, [use]);
    }
  }
  for (const { kanji, on, kun, nanori } of kanjidic) {
    const readings = [...on, ...kun, ...nanori].map((reading) => hiragana(reading.replace(/\..*|-/g, "")));
    // A longer reading must win over its own first or last syllable.
    const score = (reading: string): number =>
      reading.length ** 1.5 *
      (uses.get(kanji) ?? []).filter((use) => use.startsWith(`^${reading}`) || use.endsWith(`${reading}$`)).length;
    const [best] = readings.map((reading) => ({ reading, score: score(reading) })).sort((a, b) => b.score - a.score);
    if (best) draft.add(kanji, "kanji", COSTS.kanji, best.reading);
  }
}
