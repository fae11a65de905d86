// Guesses the Latin spelling of katakana that no dictionary lists. docs/name-table.md gives the format of its file.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, brotliDecompressSync } from "node:zlib";
import { causeOf, ModelError } from "../../errors.ts";
import { capitalize } from "../../japanese/capitalize.ts";
import { hepburn } from "../../japanese/hepburn.ts";
import { BUNDLED_MODEL } from "../../models/model-files.ts";
import { costOfSpelling, search } from "./search.ts";
import { SoundModel, type StoredSounds } from "./sound-model.ts";
import { type StoredWords, WordList } from "./word-list.ts";

export const SPELLER_FILE = "speller.br";
const VERSION = 1;

export interface StoredSpeller {
  readonly sounds: StoredSounds;
  readonly words: StoredWords;
}

export interface Spelt {
  readonly text: string;
  /** Whether English text is known to have each of its words. */
  readonly isListed: boolean;
}

const NOT_JAPANESE = /[ーヴァィゥェォ]|[テデフ]ュ/;
/** Sounds that Japanese names have only seldom. */
const SELDOM_JAPANESE = /[パピプペポ]|ン[ズス]|ッ[クトド]|[ルスフ]$|^.{6}/;
/** A shorter word sounds like too many listed ones. */
const DISTINCTIVE = 4;
const MOST_RECENT = 5000;

const asName = (word: string): string => (/^mc.../.test(word) ? `Mc${capitalize(word.slice(2))}` : capitalize(word));

export class Speller {
  readonly #sounds: SoundModel;
  readonly #words: WordList;
  readonly #recent = new Map<string, Spelt>();

  constructor({ sounds, words }: StoredSpeller) {
    this.#sounds = new SoundModel(sounds);
    this.#words = new WordList(words);
  }

  spell(katakana: string): Spelt {
    if (this.#recent.size === MOST_RECENT) this.#recent.clear();
    const spelt = this.#recent.get(katakana) ?? this.#guess(katakana);
    // A long slice would keep its whole line alive.
    if (katakana.length < 13) this.#recent.set(katakana, spelt);
    return spelt;
  }

  /** In nats: the lower, the likelier it is that `katakana` stands for `word`, which is in lower-case ASCII. */
  cost(katakana: string, word: string): number {
    return costOfSpelling(katakana, word, this.#sounds) - (this.#bonus(word) ?? 0);
  }

  #bonus(word: string): number | undefined {
    return this.#words.bonus(this.#words.follow(0, word));
  }

  /** Japanese names are written in katakana too, and those keep their romanisation. */
  #guess(katakana: string): Spelt {
    const romanized = hepburn(katakana);
    const mayBeJapanese = !NOT_JAPANESE.test(katakana);
    if (mayBeJapanese && this.#bonus(romanized.toLowerCase()) !== undefined) return { text: romanized, isListed: true };
    const guess = search(katakana, this.#sounds, this.#words);
    const soundsJapanese = mayBeJapanese && !SELDOM_JAPANESE.test(katakana);
    if (!guess || (soundsJapanese && (!guess.isListed || guess.text.includes(" ") || katakana.length < DISTINCTIVE)))
      return { text: romanized, isListed: false };
    return { text: guess.text.split(" ").map(asName).join(" "), isListed: guess.isListed };
  }
}

export const encodeSpeller = (stored: StoredSpeller): Buffer =>
  brotliCompressSync(JSON.stringify({ version: VERSION, ...stored }));

function readSpeller(path: string): Speller {
  try {
    const { version, ...stored } = JSON.parse(String(brotliDecompressSync(readFileSync(path))));
    if (version !== VERSION) throw new Error(`this koyu reads spellers of format version ${VERSION}`);
    return new Speller(stored);
  } catch (error) {
    throw new ModelError(`${path}: ${causeOf(error)}`);
  }
}

let bundled: Speller | undefined;

/** It is read when first needed, since most short texts have no unlisted katakana. */
export function bundledSpeller(): Speller {
  bundled ??= readSpeller(join(BUNDLED_MODEL, SPELLER_FILE));
  return bundled;
}
