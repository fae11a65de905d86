// The bundled table of names and ordinary words. It stays one sorted string and is searched in place, so loading it costs
// only its decompression. docs/name-table.md gives the format.
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompressSync, brotliDecompress, constants } from "node:zlib";
import { causeOf, ModelError } from "../errors.ts";
import { withUsualKanji } from "../japanese/kanji-variants.ts";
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

interface Lookup {
  readonly entries: readonly TableEntry[];
  /** Whether a longer surface begins the same way. */
  readonly continues: boolean;
}

const UNLISTED: Lookup = { entries: [], continues: false };
const ONLY_A_PREFIX: Lookup = { entries: [], continues: true };
const MOST_RECENT = 20_000;

const isLeadSurrogate = (unit: number): boolean => unit >= 0xd800 && unit < 0xdc00;

export class NameTable {
  readonly #text: string;
  readonly #recent = new Map<string, Lookup>();

  constructor(text: string) {
    if (!text.startsWith(HEADER)) throw new Error("this koyu reads name tables of format version 2");
    this.#text = text;
  }

  /** The likeliest first. */
  entries(surface: string): readonly TableEntry[] {
    return this.#lookUp(surface).entries;
  }

  /** The listed surfaces that begin at `start` of `text`, the shortest first. */
  prefixes(text: string, start: number): { end: number; entries: readonly TableEntry[] }[] {
    const found = [];
    for (let end = start + 1; end <= text.length; end++) {
      if (isLeadSurrogate(text.charCodeAt(end - 1))) continue;
      const { entries, continues } = this.#lookUp(text.slice(start, end));
      if (entries.length > 0) found.push({ end, entries });
      if (!continues) break;
    }
    return found;
  }

  #lookUp(written: string): Lookup {
    let lookup = this.#recent.get(written);
    if (!lookup) {
      if (this.#recent.size === MOST_RECENT) this.#recent.clear();
      lookup = this.#search(withUsualKanji(written));
      // A long slice would keep its whole line alive.
      if (written.length < 13) this.#recent.set(written, lookup);
    }
    return lookup;
  }

  #search(surface: string): Lookup {
    const text = this.#text;
    const line = this.#firstFrom(surface);
    if (!text.startsWith(surface, line) || /[\t\n]/.test(surface)) return UNLISTED;
    if (text[line + surface.length] !== "\t") return ONLY_A_PREFIX;
    const end = text.indexOf("\n", line);
    const entries = text
      .slice(line + surface.length + 1, end)
      .split("\t")
      .map((cell) => ({
        kind: KINDS[cell[0] as keyof typeof KINDS],
        cost: cell.charCodeAt(1) - COST_BASE,
        value: cell.slice(2),
      }));
    return { entries, continues: text.startsWith(surface, end + 1) };
  }

  /** The start of the first line whose surface is not below `key`. */
  #firstFrom(key: string): number {
    const text = this.#text;
    let [low, high] = [HEADER.length, text.length];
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

export async function readNameTable(): Promise<NameTable> {
  const packed = await readModelFile(BUNDLED_MODEL, NAME_TABLE_FILE, (bytes) => bytes);
  try {
    return new NameTable(
      (await promisify(brotliDecompress)(packed, { chunkSize: LARGER_THAN_TABLE })).toString("utf16le"),
    );
  } catch (error) {
    throw new ModelError(`${join(BUNDLED_MODEL, NAME_TABLE_FILE)}: ${causeOf(error)}`);
  }
}

const NAME_KINDS: ReadonlySet<Kind> = new Set(["surname", "given", "fullName", "place", "otherName"]);

export const isNameEntry = ({ kind }: TableEntry): boolean => NAME_KINDS.has(kind);
export const isOrdinary = ({ kind }: TableEntry): boolean => kind === "commonWord" || kind === "country";

const CLEAR_LEAD = 12;

/** Whether a surface's entries make it far likelier a name than a word, as 東北 and 日産 are. */
export const isMostlyName = (entries: readonly TableEntry[]): boolean =>
  isNameEntry(entries[0]) && entries.every((entry) => isNameEntry(entry) || entry.cost > entries[0].cost + CLEAR_LEAD);
