// Builds model/names.br. Usage: build-table.ts DATA_FOLDER EDICT_FILE SUDACHI_SYSTEM_DIC, after recipes/bundled/prepare.ts.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Pair, readPairs } from "../../src/io/read-pairs.ts";
import { hepburn } from "../../src/japanese/hepburn.ts";
import { isKatakana } from "../../src/japanese/script.ts";
import { BUNDLED_MODEL } from "../../src/models/model-files.ts";
import { endingsOf } from "../../src/names/generic-endings.ts";
import { encodeNameTable, isOrdinary, NAME_TABLE_FILE } from "../../src/names/name-table.ts";
import { PREPARED, readJsonLines, readTable } from "../data/data-files.ts";
import { readEdict, readEnamdict } from "../data/dictionaries.ts";
import { readSudachi } from "../data/sudachi.ts";
import { TableDraft } from "./table-draft.ts";
import { addEdict, addEnamdict, addGazetteer, addKanji, addSudachi, countParts, PROPER } from "./table-sources.ts";

const [data, edictFile, sudachiFile] = process.argv.slice(2);
/** A country that the training text names this often is left to the translator. */
const WELL_KNOWN = 40;

const draft = new TableDraft();
const sudachi = await readSudachi(sudachiFile);
addEdict(draft, await readEdict(edictFile));
addSudachi(draft, sudachi);
addEnamdict(draft, await readEnamdict(join(data, "enamdict/enamdict.tsv.xz")));
addGazetteer(
  draft,
  await readTable(join(data, "gazetteer/gazetteer.tsv")),
  await readTable(join(data, "gazetteer/municipalities.tsv")),
);
addKanji(draft, await readJsonLines(join(data, "kanjidic/kanjidic2.jsonl.xz")));

/** Takes in a name that a training pair holds on both sides. */
function addMention({ ja, en: written }: Pair["names"][number], weight: number): void {
  // The Kyoto corpus writes surnames in capitals.
  const en = written.replace(/\b([A-Z])([A-Z]{2,})\b/g, (_, first, rest) => first + rest.toLowerCase());
  if (!PROPER.test(en)) return;
  const words = en.split(" ");
  if (isKatakana(ja) && words.length === 1 && !draft.of(ja).some(isOrdinary))
    draft.add(ja, "otherName", 112, written.length > 4 ? en : written);
  for (const candidate of draft.spelt(ja, en)) candidate.evidence += weight;
  if (words.length > 1) countParts(draft, ja, words, weight);
  for (const ending of endingsOf(ja)) {
    const stem = words.find((word) => !/^(?:Mount|Mt\.|Lake|Emperor|Prince)$/.test(word)) ?? "";
    const found = [...draft.spelt(ja, stem), ...draft.spelt(ja.slice(0, -ending.ja.length), stem.split("-")[0])];
    for (const candidate of found) candidate.evidence += weight;
  }
}

const general = (
  await Promise.all(["everyday", "news", "other"].map((name) => readPairs(join(PREPARED, `${name}.jsonl`))))
).flat();
for (const { names } of general) for (const name of names) addMention(name, 1);
// It is large, and mostly about history.
for (const { names } of await readPairs(join(PREPARED, "kyoto.jsonl"))) for (const name of names) addMention(name, 0.3);
for (const { tokens } of await readJsonLines<{ tokens: string[][] }>(join(data, "ner-wac/train.jsonl.xz"))) {
  for (const [surface, reading, , detail] of tokens) {
    if (/人名|地名|組織名/.test(detail) && !isKatakana(surface))
      for (const candidate of draft.spelt(surface, hepburn(reading))) candidate.evidence++;
  }
}

const generalText = general.map(({ ja }) => ja).join("\n");
const countries = new Set(
  sudachi.filter(({ partOfSpeech }) => partOfSpeech.includes("地名,国")).map(({ surface }) => surface),
);
for (const country of countries) {
  const isListed = draft.of(country).some(({ kind, value }) => kind === "place" && /^[A-Z]/.test(value));
  if (country.length > 1 && isListed && generalText.split(country).length > WELL_KNOWN)
    draft.add(country, "country", 20, "");
}
// Headlines shorten countries to one kanji, or one for each of two.
const SHORT_COUNTRIES = [..."日米英中韓仏独露豪印欧朝"];
for (const first of SHORT_COUNTRIES) {
  for (const pair of SHORT_COUNTRIES.map((second) => first + second))
    if (!draft.of(pair).some(({ kind }) => kind === "surname")) draft.add(pair, "country", 60, "");
  draft.add(first, "country", 120, "");
}

const table = draft.finish();
const packed = encodeNameTable(table);
await writeFile(join(BUNDLED_MODEL, NAME_TABLE_FILE), packed);
console.log(`${table.size} surfaces in ${packed.length} bytes`);
