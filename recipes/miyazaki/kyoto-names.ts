// Kyoto sentences with names, which stand in for the paper's private corpus. The names are labelled by rule.
import { join } from "node:path";
import type { Pair } from "../../src/io/read-pairs.ts";
import { fold } from "../../src/japanese/fold.ts";
import { guessedClass } from "../../src/names/name-class.ts";
import { isNameEntry, type NameTable, readNameTable } from "../../src/names/name-table.ts";
import { Random } from "../../src/tensor/random.ts";
import { readTable, writePrepared } from "../data/data-files.ts";
import { readEnamdict } from "../data/dictionaries.ts";
import { buildLexicon, mineNames } from "../data/mine-names.ts";

/** As many as the paper trains on. */
const TRAIN = 66_776;
const DEV = 200;
/** In characters. Small models learn little from longer sentences. */
const LONGEST = 50;

/** Person, place or organisation: by the name's ending, or else by what the name table calls its longest listed beginning. */
function classOf(name: string, table: NameTable): string {
  const ending = guessedClass(name, "");
  if (ending) return ending === "person" || ending === "organization" ? ending : "place";
  const kind = table
    .prefixes(name, 0)
    .reverse()
    .flatMap(({ entries }) => entries.filter(isNameEntry))[0]?.kind;
  return kind === "place" ? "place" : kind === "otherName" ? "organization" : "person";
}

/** Writes kyoto-names-train, -dev and -test, each from that split of the corpus. */
export async function prepareKyotoNames(data: string): Promise<void> {
  const random = new Random(1);
  const entries = await readEnamdict(join(data, "enamdict/enamdict.tsv.xz"));
  const lexicons = { names: buildLexicon(entries), nouns: buildLexicon([]) };
  const table = await readNameTable();
  const isProper = ({ ja }: { ja: string }): boolean => table.entries(ja)[0]?.kind !== "commonWord";
  const seen = new Set<string>();
  const splits = [
    ["test", "test.tsv", Infinity],
    ["dev", "dev.tsv", DEV],
    ["train", "train.tsv.xz", TRAIN],
  ] as const;
  const chosen = new Map<string, Pair[]>();
  for (const [split, file, most] of splits) {
    const pairs: Pair[] = [];
    for (const row of random.shuffled(await readTable(join(data, "kyoto", file)))) {
      const [ja, en] = [fold(row.ja).trim(), row.en.trim()];
      const isNew = !seen.has(ja) && !seen.has(en);
      seen.add(ja).add(en);
      if (!isNew || pairs.length === most || ja.length > LONGEST || !ja.endsWith("。") || en.length > 5 * LONGEST)
        continue;
      const names = mineNames({ ja, en, names: [] }, lexicons, random).names.filter(isProper);
      if (names.length > 0)
        pairs.push({ ja, en, names: names.map((name) => ({ ...name, class: classOf(name.ja, table) })) });
    }
    chosen.set(split, pairs);
  }
  for (const [split, pairs] of chosen) await writePrepared(`kyoto-names-${split}`, pairs);
}
