// EDICT and ENAMDICT, as lists of entries.
import { readFile } from "node:fs/promises";
import { readTable } from "./data-files.ts";

export interface Entry {
  readonly ja: string;
  /** As the dictionary heads it. `ja` is the reading instead where a word is usually written in kana. */
  readonly written: string;
  readonly reading: string;
  readonly en: string;
  /** Parts of speech and other marks in EDICT, classes in ENAMDICT. */
  readonly tags: readonly string[];
}

const withoutNotes = (gloss: string): string =>
  gloss
    .replace(/\((?:[^()]|\([^()]*\))*\)|\{[^}]*\}/g, "")
    .replace(/ +/g, " ")
    .trim();

/** One entry for each gloss, the first gloss of a word first. */
export async function readEdict(path: string): Promise<Entry[]> {
  const lines = new TextDecoder("euc-jp").decode(await readFile(path)).split("\n");
  return lines.slice(1).flatMap((line) => {
    const [head, ...glosses] = line.split("/");
    const tags = [...line.matchAll(/[({]([\w,-]+)[)}]/g)].flatMap(([, list]) => list.split(","));
    const [, written, reading] = /^(\S*)(?: \[(.*)\])?/.exec(head) as RegExpExecArray;
    const ja = reading && /^(?:\([\w,-]+\) )*\(uk\)/.test(glosses[0]) ? reading : written;
    return glosses
      .map(withoutNotes)
      .filter(Boolean)
      .map((en) => ({ ja, written, reading: reading ?? written, en, tags }));
  });
}

export async function readEnamdict(path: string): Promise<Entry[]> {
  const entries = (await readTable(path)).map(({ ja, reading, en, classes }) => ({
    ja,
    written: ja,
    reading: reading || ja,
    en: withoutNotes(en),
    tags: classes.split(/\W+/),
  }));
  return entries.filter(({ en }) => en !== "");
}

/** A record of KANJIDIC. */
export interface Kanji {
  readonly kanji: string;
  readonly on: readonly string[];
  readonly kun: readonly string[];
  readonly nanori: readonly string[];
  readonly meanings: readonly string[];
}
