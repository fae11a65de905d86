// The bundled table of names and ordinary words. It stays one sorted string and is searched in place, so loading it costs
// only its decompression. docs/models.md gives the format.
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompressSync, brotliDecompress, constants } from "node:zlib";
import { causeOf, ModelError } from "../errors.ts";
import { withUsualKanji } from "../japanese/kanji-variants.ts";
import { BUNDLED_MODEL, readModelFile } from "../models/model-files.ts";

export const NAME_TABLE_FILE = "names.br";
const HEADER = "\tkoyu name table 1\n";

// biome-ignore format: a table
const KINDS = {
  s: "surname", g: "given", f: "fullName", p: "place", o: "otherName",
  /** The translator knows these, and inflects them: Japan, Japanese. */
  c: "country",
  w: "commonWord", r: "rareWord", k: "kanji",
} as const;

export type Kind = (typeof KINDS)[keyof typeof KINDS];

export interface TableEntry {
  readonly kind: Kind;
  /** The lower, the likelier. Frequent names are near 50, and rare ones near 130. */
  readonly cost: number;
  /** A reading in hiragana, a customary spelling in Latin letters, or empty if the surface is its own reading. */
  readonly value: string;
}

/** A cost is stored as one character above this. */
const COST_BASE = 0x100;

export class NameTable {
  readonly #text: string;

  constructor(text: string) {
    if (!text.startsWith(HEADER)) throw new Error("this koyu reads name tables of format version 1");
    this.#text = text;
  }

  /** The likeliest first. */
  entries(written: string): TableEntry[] {
    const surface = withUsualKanji(written);
    const start = this.#firstFrom(surface);
    return this.#text.startsWith(`${surface}\t`, start) ? this.#entriesAt(start + surface.length + 1) : [];
  }

  /** The listed surfaces that begin at `start` of `text`, the shortest first. */
  prefixes(text: string, start: number): { end: number; entries: TableEntry[] }[] {
    const found = [];
    for (let end = start + 1, line = 0; end <= text.length; end++) {
      if (/[\ud800-\udbff]/.test(text[end - 1])) continue;
      const prefix = withUsualKanji(text.slice(start, end));
      // A tab would run on into the line's entries.
      if (text[end - 1] < " ") break;
      line = this.#firstFrom(prefix, line);
      if (!this.#text.startsWith(prefix, line)) break;
      if (this.#text[line + prefix.length] === "\t")
        found.push({ end, entries: this.#entriesAt(line + prefix.length + 1) });
    }
    return found;
  }

  #entriesAt(offset: number): TableEntry[] {
    const cells = this.#text.slice(offset, this.#text.indexOf("\n", offset)).split("\t");
    return cells.map((cell) => ({
      kind: KINDS[cell[0] as keyof typeof KINDS],
      cost: cell.charCodeAt(1) - COST_BASE,
      value: cell.slice(2),
    }));
  }

  /** The start of the first line whose surface is not below `key`. */
  #firstFrom(key: string, from = 0): number {
    const text = this.#text;
    let [low, high] = [Math.max(from, HEADER.length), text.length];
    while (low < high) {
      let line = (low + high) >>> 1;
      while (text.charCodeAt(line - 1) !== 10) line--;
      let same = 0;
      while (same < key.length && text.charCodeAt(line + same) === key.charCodeAt(same)) same++;
      if (same === key.length || text.charCodeAt(line + same) > key.charCodeAt(same)) high = line;
      else low = text.indexOf("\n", line) + 1;
    }
    return low;
  }
}

export function encodeNameTable(table: ReadonlyMap<string, readonly TableEntry[]>): Buffer {
  const letters = new Map(Object.entries(KINDS).map(([letter, kind]) => [kind, letter]));
  const cell = ({ kind, cost, value }: TableEntry): string =>
    letters.get(kind) + String.fromCharCode(COST_BASE + cost) + value;
  const lines = [...table.keys()]
    .sort()
    .map((surface) => `${[surface, ...(table.get(surface) ?? []).map(cell)].join("\t")}\n`);
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 22 };
  return brotliCompressSync(Buffer.from(HEADER + lines.join(""), "utf16le"), { params });
}

export async function readNameTable(): Promise<NameTable> {
  const packed = await readModelFile(BUNDLED_MODEL, NAME_TABLE_FILE, (bytes) => bytes);
  try {
    return new NameTable((await promisify(brotliDecompress)(packed, { chunkSize: 2 ** 22 })).toString("utf16le"));
  } catch (error) {
    throw new ModelError(`${join(BUNDLED_MODEL, NAME_TABLE_FILE)}: ${causeOf(error)}`);
  }
}

export const isNameEntry = ({ kind }: TableEntry): boolean => !/country|Word|kanji/.test(kind);
export const isOrdinary = ({ kind }: TableEntry): boolean => kind === "commonWord" || kind === "country";
