// The bundled table of names and ordinary words. It stays one sorted string and is searched in place, so loading it costs
// only its decompression. docs/name-table.md gives the format.
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompressSync, brotliDecompress, constants } from "node:zlib";
import { causeOf, ModelError } from "../errors.ts";
import { withUsualKanji } from "../japanese/kanji-variants.ts";
import type { Span } from "../japanese/span.ts";
import { BUNDLED_MODEL, readModelFile } from "../models/model-files.ts";

export const NAME_TABLE_FILE = "names.br";
const HEADER = "\tkoyu name table 2\n";

// biome-ignore format: a table
const KINDS = {
  s: "surname", g: "given", f: "fullName", p: "place", o: "otherName",
  /** The translator knows these, and inflects them: Japan, Japanese. */
  c: "country",
  w: "commonWord", r: "rareWord",
  /** A Japanese word that is sometimes written in kana, such as ヒスイ or あした. */
  v: "respeltWord",
  /** A Japanese dish that has no English name. */
  d: "dish",
  /** How a kanji is read in names that are not listed: first or later in the name, and after the Chinese. */
  k: "kanji", l: "laterKanji", K: "givenKanji", L: "laterGivenKanji", O: "onReading",
} as const;

export type Kind = (typeof KINDS)[keyof typeof KINDS];

export interface TableEntry {
  readonly kind: Kind;
  /** The lower, the likelier. Frequent names are near 50, and rare ones near 130. */
  readonly cost: number;
  /** A reading in hiragana, a customary spelling in Latin letters, or empty if the surface is its own reading. */
  readonly value: string;
}

/** One chunk spares a copy, and memory that is never written costs nothing. */
const LARGER_THAN_TABLE = 2 ** 26;

/** A cost is stored as one character above this. */
const COST_BASE = 0x100;

/** The lines whose surfaces begin with the same `length` units, as a span of the table's text. */
interface Prefix extends Span {
  readonly length: number;
  /** Of the surface that is just this prefix. */
  readonly entries: readonly TableEntry[];
  /** By the code point that follows, as far as any has been looked up. */
  longer?: Map<number, Prefix>;
}

const UNLISTED: Prefix = { start: 0, end: 0, length: 0, entries: [] };
/** Past this many lookups, the tree of prefixes starts again. It bounds an endless stream's memory. */
const MOST_REMEMBERED = 40_000;
const NEWLINE = 10;

export class NameTable {
  readonly #text: string;
  readonly #root: Prefix;
  #remembered = 0;

  constructor(text: string) {
    if (!text.startsWith(HEADER)) throw new Error("this koyu reads name tables of format version 2");
    this.#text = text;
    this.#root = { start: HEADER.length, end: text.length, length: 0, entries: [] };
  }

  /** The likeliest first. */
  entries(surface: string): readonly TableEntry[] {
    const { end, entries } = this.longest(surface, 0);
    return end === surface.length ? entries : [];
  }

  /** The longest listed surface that begins at `start` of `text`, or else one unit with no entries. */
  longest(text: string, start: number): { end: number; entries: readonly TableEntry[] } {
    return this.prefixes(text, start).at(-1) ?? { end: start + 1, entries: [] };
  }

  /** The listed surfaces that begin at `start` of `text`, the shortest first. */
  prefixes(text: string, start: number): { end: number; entries: readonly TableEntry[] }[] {
    const found = [];
    for (let end = start, prefix = this.#root; end < text.length && prefix !== UNLISTED; ) {
      const character = text.codePointAt(end) as number;
      prefix = prefix.longer?.get(character) ?? this.#lookUp(prefix, character);
      end += character > 0xffff ? 2 : 1;
      if (prefix.entries.length > 0) found.push({ end, entries: prefix.entries });
    }
    return found;
  }

  #lookUp(prefix: Prefix, character: number): Prefix {
    if (++this.#remembered % MOST_REMEMBERED === 0) this.#root.longer = undefined;
    const usual = withUsualKanji(String.fromCodePoint(character));
    let { start, end, length } = prefix;
    for (let at = 0; at < usual.length; at++, length++) {
      start = this.#firstFrom({ start, end }, length, usual.charCodeAt(at));
      end = this.#firstFrom({ start, end }, length, usual.charCodeAt(at) + 1);
    }
    const isListed = start < end && character > NEWLINE;
    const longer = isListed ? { start, end, length, entries: this.#entriesAt(start + length) } : UNLISTED;
    prefix.longer ??= new Map();
    prefix.longer.set(character, longer);
    return longer;
  }

  /** None unless a surface ends at `offset`. */
  #entriesAt(offset: number): TableEntry[] {
    const text = this.#text;
    if (text[offset] !== "\t") return [];
    return text
      .slice(offset + 1, text.indexOf("\n", offset))
      .split("\t")
      .map((cell) => ({
        kind: KINDS[cell[0] as keyof typeof KINDS],
        cost: cell.charCodeAt(1) - COST_BASE,
        value: cell.slice(2),
      }));
  }

  /** The start of the first of these lines whose unit at `column` is not below `unit`. */
  #firstFrom({ start: low, end: high }: Span, column: number, unit: number): number {
    const text = this.#text;
    while (low < high) {
      let line = (low + high) >>> 1;
      while (text.charCodeAt(line - 1) !== NEWLINE) line--;
      if (text.charCodeAt(line + column) >= unit) high = line;
      else low = text.indexOf("\n", line) + 1;
    }
    return low;
  }
}

/** Brotli's best quality takes a minute, and saves a sixth. */
export function encodeNameTable(table: ReadonlyMap<string, readonly TableEntry[]>): Buffer {
  const letters = new Map(Object.entries(KINDS).map(([letter, kind]) => [kind, letter]));
  const cell = ({ kind, cost, value }: TableEntry): string =>
    letters.get(kind) + String.fromCharCode(COST_BASE + cost) + value;
  const lines = [...table.keys()]
    .sort()
    .map((surface) => `${[surface, ...(table.get(surface) ?? []).map(cell)].join("\t")}\n`);
  const params = { [constants.BROTLI_PARAM_QUALITY]: 11, [constants.BROTLI_PARAM_LGWIN]: 22 };
  return brotliCompressSync(Buffer.from(HEADER + lines.join(""), "utf16le"), { params });
}

async function load(): Promise<NameTable> {
  const packed = await readModelFile(BUNDLED_MODEL, NAME_TABLE_FILE, (bytes) => bytes);
  try {
    return new NameTable(
      (await promisify(brotliDecompress)(packed, { chunkSize: LARGER_THAN_TABLE })).toString("utf16le"),
    );
  } catch (error) {
    throw new ModelError(`${join(BUNDLED_MODEL, NAME_TABLE_FILE)}: ${causeOf(error)}`);
  }
}

let loaded: Promise<NameTable> | undefined;

/** It is read at its first use, and kept. */
export function readNameTable(): Promise<NameTable> {
  loaded ??= load();
  return loaded;
}

const NAME_KINDS: ReadonlySet<Kind> = new Set(["surname", "given", "fullName", "place", "otherName"]);

export const isNameEntry = ({ kind }: TableEntry): boolean => NAME_KINDS.has(kind);
export const isCountry = ({ kind }: TableEntry): boolean => kind === "country";
export const isOrdinary = (entry: TableEntry): boolean => entry.kind === "commonWord" || isCountry(entry);

const CLEAR_LEAD = 12;

/** Whether a surface's entries make it far likelier a name than a word, as 東北 and 日産 are. */
export const isMostlyName = (entries: readonly TableEntry[]): boolean =>
  isNameEntry(entries[0]) && entries.every((entry) => isNameEntry(entry) || entry.cost >= entries[0].cost + CLEAR_LEAD);
