// Works out from the kanji's own readings how they say an English spelling, so it needs no list of names.
import { hepburn } from "../../../src/japanese/hepburn.ts";
import { romanizationKey } from "../../../src/japanese/romanization-key.ts";
import type { Kanji } from "../../data/dictionaries.ts";
import { readingsOf } from "./kanji-model.ts";

/** Hides what changes where two readings join: Gak-ko, Shim-bashi, O-oka. */
const jointless = (spelling: string): string =>
  romanizationKey(spelling)
    .replace(/tch/g, "ch")
    .replace(/(.)\1+/g, "$1");

export class KanjiReader {
  readonly #readings: ReadonlyMap<string, readonly { kana: string; key: string }[]>;

  constructor(kanjidic: readonly Kanji[]) {
    const keyed = (kana: string): { kana: string; key: string } => ({ kana, key: jointless(hepburn(kana)) });
    this.#readings = new Map(kanjidic.map((entry) => [entry.kanji, readingsOf(entry).map(keyed)]));
  }

  /** The hiragana, if `kanji` can be read as `word`. */
  read(kanji: string, word: string): string | undefined {
    return this.#ways(kanji.replace(/(.)々/, "$1$1"), jointless(word), 0).find(
      (kana) => romanizationKey(hepburn(kana, kanji)) === romanizationKey(word),
    );
  }

  /** As "surname given", which is how the table stores a full name. */
  readPerson(kanji: string, surname: string, given: string): string | undefined {
    for (let at = 1; at < kanji.length; at++) {
      const family = this.read(kanji.slice(0, at), surname);
      const own = family && this.read(kanji.slice(at), given);
      if (own) return `${family} ${own}`;
    }
    return undefined;
  }

  /** The readings of `kanji` that say the rest of `key`, after its first `said` letters. */
  #ways(kanji: string, key: string, said: number): string[] {
    if (kanji === "") return said === key.length ? [""] : [];
    return (this.#readings.get(kanji[0]) ?? []).flatMap((reading) => {
      const from = reading.key.length > 1 && reading.key[0] === key[said - 1] ? said - 1 : said;
      if (!key.startsWith(reading.key, from)) return [];
      return this.#ways(kanji.slice(1), key, from + reading.key.length).map((rest) => reading.kana + rest);
    });
  }
}
