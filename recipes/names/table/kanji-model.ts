// How each kanji is read in names, counted over the listed ones by their kind and the kanji's position.
import type { Kind } from "../../../src/names/name-table.ts";
import type { Kanji } from "../../data/dictionaries.ts";
import { type Candidate, COSTS, hiragana, type TableDraft } from "./draft.ts";

/** Of a reading that the kanji's known ones can't make, in nats for each kanji. */
const IRREGULAR_COST = 5;
const SMOOTHING = 0.3;
const I_FORMS = new Map([..."うくぐすつぬぶむる"].map((last, index) => [last, "いきぎしちにびみり"[index]]));

/** With the sound changes of compounds. */
export function readingsOf({ on, kun, nanori }: Kanji): string[] {
  const verbs = kun.flatMap((reading) => {
    const whole = reading.replace(/[.-]/g, "");
    return reading.includes(".")
      ? [whole, whole.slice(0, -1), whole.replace(/.$/, (last) => I_FORMS.get(last) ?? "")]
      : [];
  });
  const plain = [...on, ...kun, ...nanori, ...verbs].map((reading) => hiragana(reading.replace(/\..*|-/g, "")));
  const changed = plain.flatMap((reading) => [
    ...["\u3099", "\u309a"].map((mark) => reading.replace(/^./, `$&${mark}`).normalize("NFC")),
    reading.replace(/^ち/, "じ").replace(/^つ/, "ず"),
    reading.replace(/(?<=.)[きくちつ]$/, "っ"),
  ]);
  return [...new Set([...plain, ...changed])].filter(Boolean);
}

const kindAt = (kind: Kind, index: number): Kind =>
  kind === "given" ? (index > 0 ? "laterGivenKanji" : "givenKanji") : index > 0 ? "laterKanji" : "kanji";

export class KanjiModel {
  readonly #readings: ReadonlyMap<string, readonly string[]>;
  /** By kanji and kind of entry, the weight of each reading. */
  readonly #counts = new Map<string, Map<string, number>>();

  constructor(draft: TableDraft, kanjidic: readonly Kanji[]) {
    this.#readings = new Map(kanjidic.map((entry) => [entry.kanji, readingsOf(entry)]));
    for (const [surface, candidates] of draft.candidates) {
      for (const { kind, value, bearers, cost } of surface.length > 1 && surface.length < 4 ? candidates : []) {
        if (kind !== "surname" && kind !== "given" && kind !== "place") continue;
        const weight = (cost < COSTS.listed ? 1 : 0.3) + Math.sqrt(bearers);
        for (const [index, reading] of this.#cut(surface, value)?.entries() ?? []) {
          const key = surface[index] + kindAt(kind, index);
          const counts = this.#counts.get(key) ?? new Map<string, number>();
          this.#counts.set(key, counts.set(reading, (counts.get(reading) ?? 0) + weight));
        }
      }
    }
  }

  /** In nats. */
  cost(surface: string, { kind, value }: Candidate): number {
    const costs = this.#cut(surface, value)?.map((reading, index) => {
      const counts = this.#counts.get(surface[index] + kindAt(kind, index));
      const total = [...(counts?.values() ?? [])].reduce((sum, count) => sum + count, 10 * SMOOTHING);
      return -Math.log(((counts?.get(reading) ?? 0) + SMOOTHING) / total);
    });
    return costs?.reduce((sum, cost) => sum + cost, 0) ?? IRREGULAR_COST * surface.length;
  }

  /** Adds each kanji's likeliest readings, to spell unlisted names with. One that is the same as the first is left out. */
  addTo(draft: TableDraft, kanjidic: readonly Kanji[]): void {
    for (const { kanji, on } of kanjidic) {
      const likeliest = (kind: Kind): string | undefined => {
        const count = (reading: string): number => this.#counts.get(kanji + kind)?.get(reading) ?? 0;
        const readings = this.#readings.get(kanji) ?? [];
        return readings.filter((reading) => !reading.endsWith("っ")).sort((a, b) => count(b) - count(a))[0];
      };
      const first = likeliest("kanji");
      if (first) draft.add(kanji, "kanji", COSTS.kanji, first);
      for (const kind of ["laterKanji", "givenKanji", "laterGivenKanji", "onReading"] as const) {
        const reading = kind === "onReading" ? hiragana(on[0]?.replace("-", "") ?? "") : likeliest(kind);
        if (reading && reading !== first) draft.add(kanji, kind, COSTS.kanji + 2, reading);
      }
    }
  }

  /** A reading for each character, if the known ones make up `kana`. */
  #cut(surface: string, kana: string, start = 0): string[] | undefined {
    if (start === surface.length) return kana === "" ? [] : undefined;
    const character = surface[start] === "々" ? surface[start - 1] : surface[start];
    for (const reading of this.#readings.get(character) ?? [hiragana(character), "が"]) {
      const rest = kana.startsWith(reading) && this.#cut(surface, kana.slice(reading.length), start + 1);
      if (rest) return [reading, ...rest];
    }
    return undefined;
  }
}
