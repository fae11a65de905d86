// ENAMDICT gives the most names, but says nothing of how frequent each is.

import { distance } from "fastest-levenshtein";
import { hepburn } from "../../../src/japanese/hepburn.ts";
import { romanizationKey } from "../../../src/japanese/romanization-key.ts";
import { isKanji, isKatakana } from "../../../src/japanese/script.ts";
import { endingsOf } from "../../../src/names/generic-endings.ts";
import { isNameEntry, type Kind } from "../../../src/names/name-table.ts";
import { isCustomary } from "../../../src/names/spelling.ts";
import { withoutMarks } from "../../data/clean-english.ts";
import type { Entry } from "../../data/dictionaries.ts";
import { COSTS, hiragana, PROPER, type TableDraft } from "./draft.ts";
import { countBearer, saidPart } from "./full-names.ts";

// biome-ignore format: a table
const KINDS: Readonly<Record<string, Kind>> = {
  s: "surname", g: "given", f: "given", m: "given", p: "place", st: "place",
  o: "otherName", c: "otherName", pr: "otherName", wk: "otherName",
};

function addFullName(draft: TableDraft, { ja, reading, en }: Entry): void {
  const [words, said] = [en.split(" "), saidPart(ja, en)];
  if (said !== en) {
    draft.add(ja, "surname", COSTS.customary + 20, said);
    return;
  }
  // A title run into the name, as in Morikunishinnou, is spelt better by rule.
  if (words.length === 1 && endingsOf(ja).some((ending) => ending.class === "person")) return;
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
  const isOneReading = words.length === 1 && isKanji(ja) && keys[0] === romanizationKey(hepburn(kana));
  const english = isOneReading
    ? hepburn(kana, ja)
    : withoutMarks(en).replace(/(?<=[a-zA-Z])(?<! [A-Z])ou(?=.* no )|(?<= no .*)ou/g, "o");
  const value = cut > 0 && !/^[ァ-ヺ]/.test(ja) ? `${kana.slice(0, cut)} ${kana.slice(cut)}` : english;
  draft.add(ja.replace(/[・=]/g, ""), "fullName", COSTS.customary + 20, value);
  countBearer(draft, ja, words, 1);
}

/** Unclassified names are mostly foreign surnames, Japanese given names, natural features and railway lines. */
function kindsOf({ ja, en, tags }: Entry): Kind[] {
  const kinds = tags.flatMap((tag) => KINDS[tag] ?? []);
  if (kinds.length > 0) return kinds;
  if (isKatakana(ja)) return ["surname"];
  if (isKanji(ja) && ja.length === 2) return ["given"];
  if (isKanji(ja) && /[島山岳川湖池峠岬浜崎滝]$/.test(ja)) return ["place"];
  return en.includes(" ") ? ["otherName"] : [];
}

function addName(draft: TableDraft, entry: Entry, extraCost: number): void {
  const { ja, reading, en, tags } = entry;
  const [key, read] = [romanizationKey(en), romanizationKey(hepburn(reading))];
  // Osakakokusai Airport is only a reading with its ending translated, which the rules do better.
  const [stem, ...rest] = en.split(" ");
  const isEnded =
    rest.length === 1 && stem.length > 10 && endingsOf(ja).length > 0 && read.startsWith(romanizationKey(stem));
  const soundsAlike = isEnded || read.startsWith(key) || (!en.includes(" ") && distance(read, key) <= read.length / 4);
  const isJapanese =
    !isKatakana(ja) && (soundsAlike || tags.includes("st") || (/[寺社]$/.test(ja) && !tags.includes("c")));
  // Readings of rare addresses add size and nothing that their parts don't give.
  if ((isJapanese && ja.length > 5) || (/..[県市区郡].{1,2}区?$/.test(ja) && tags.includes("p"))) return;
  // The dictionary lists bare romanisations of foreign words, and spells long vowels out in Japanese ones.
  if ((isKatakana(ja) && ja.includes("ー") && key === read) || (isJapanese && /[ァ-ヺー]{2}/.test(ja) && /ー/.test(ja)))
    return;
  const shortened = (word: string): string =>
    !isKatakana(ja) && read.includes(romanizationKey(word)) ? word.replace(/(o)[ou]|(u)u/gi, "$1$2") : word;
  const value = isJapanese ? hiragana(reading) : withoutMarks(en).replace(/\w+/g, shortened);
  // Wuhan takes the rank of the reading Bukan.
  if (!isJapanese && tags.includes("p") && !en.includes(" ")) draft.prefer(ja, hiragana(reading), value);
  const kinds = kindsOf(entry);
  const isRare = isJapanese || !kinds.includes("otherName");
  const cost = isKatakana(ja) ? COSTS.foreign : isRare ? COSTS.listed : COSTS.customary + 10;
  for (const kind of kinds) draft.add(ja, kind, cost + extraCost + (tags.includes("u") ? 4 : 0), value);
}

export function addEnamdict(draft: TableDraft, all: readonly Entry[]): void {
  const entries = all
    .map((entry) => ({
      ...entry,
      en: entry.en
        .replace(entry.tags.includes("o") ? /,? (?:Inc|Ltd)\.?$/ : / ?,.*| (?:Co\.|Corporation|Inc\.|Ltd\.?)$/, "")
        .replace(" No ", " no "),
    }))
    .filter(({ en }) => PROPER.test(en));
  for (const [index, entry] of entries.entries()) {
    const { ja, tags } = entry;
    const isKanaStation = tags.includes("st") && ja.endsWith("駅") && !isKanji(ja);
    // Of a surface's spellings, the dictionary puts the usual one first.
    if (!tags.includes("h") && !isKanaStation) addName(draft, entry, entries[index - 1]?.ja === ja ? 2 : 0);
  }
  for (const entry of entries) if (entry.tags.includes("h")) addFullName(draft, entry);
}

/** News text leaves the 社 off the name of a newspaper or an agency. */
export function addShortCompanyNames(draft: TableDraft): void {
  for (const [surface, candidates] of [...draft.candidates].filter(([name]) =>
    /..(?:通信|新聞|日報|新報)社$/.test(name),
  )) {
    const name = candidates.find((candidate) => candidate.kind === "otherName" && isCustomary(candidate));
    const short = surface.slice(0, -1);
    if (name && !draft.of(short).some(isNameEntry)) draft.add(short, "otherName", COSTS.commonWord, name.value);
  }
}
