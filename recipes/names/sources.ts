// Reads what the name table and the speller are built from. docs/name-table.md says where each dictionary comes from.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Pair, readPairs } from "../../src/io/read-pairs.ts";
import { PREPARED, readJsonLines, readTable } from "../data/data-files.ts";
import { type Entry, type Kanji, readEdict, readEnamdict } from "../data/dictionaries.ts";
import { readTowns, type Town } from "../data/geonames.ts";
import { readSudachi, type SudachiWord } from "../data/sudachi.ts";
import { readWordFrequencies } from "../data/word-frequencies.ts";

export interface Sources {
  readonly edict: readonly Entry[];
  readonly enamdict: readonly Entry[];
  readonly sudachi: readonly SudachiWord[];
  readonly kanjidic: readonly Kanji[];
  readonly features: readonly Record<string, string>[];
  readonly municipalities: readonly Record<string, string>[];
  readonly towns: readonly Town[];
  /** Each English word or name, in lower case, with its share of all words. */
  readonly english: ReadonlyMap<string, number>;
  /** The words of a spelling checker, in their own case. */
  readonly spellingList: readonly string[];
  /** Training pairs on all subjects, with their names labelled. */
  readonly general: readonly Pair[];
  readonly kyoto: readonly Pair[];
  /** Of Japanese Wikipedia: surface, reading, part of speech and its detail. */
  readonly tokens: readonly (readonly string[])[];
}

export async function readSources(data: string, dictionaries: string): Promise<Sources> {
  const prepared = async (...names: string[]): Promise<Pair[]> =>
    (await Promise.all(names.map((name) => readPairs(join(PREPARED, `${name}.jsonl`))))).flat();
  const annotated = await readJsonLines<{ tokens: string[][] }>(join(data, "ner-wac/train.jsonl.xz"));
  return {
    edict: await readEdict(join(dictionaries, "edict")),
    enamdict: await readEnamdict(join(data, "enamdict/enamdict.tsv.xz")),
    sudachi: await readSudachi(join(dictionaries, "system.dic")),
    kanjidic: await readJsonLines(join(data, "kanjidic/kanjidic2.jsonl.xz")),
    features: await readTable(join(data, "gazetteer/gazetteer.tsv")),
    municipalities: await readTable(join(data, "gazetteer/municipalities.tsv")),
    towns: await readTowns(join(dictionaries, "cities500.json")),
    english: await readWordFrequencies(join(dictionaries, "large_en.msgpack.gz")),
    spellingList: (await readFile(join(dictionaries, "american-english-insane"), "utf8")).split("\n"),
    general: await prepared("everyday", "news", "other"),
    kyoto: await prepared("kyoto"),
    tokens: annotated.flatMap(({ tokens }) => tokens),
  };
}

/** As the word lists spell: in lower case, with no accents or apostrophes. */
export const listForm = (english: string): string =>
  english
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\u0300-\u036f']/g, "");
