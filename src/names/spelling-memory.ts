// Keeps one spelling for each name through a document.
import { endingsOf } from "./generic-endings.ts";
import { givenReadings } from "./given-readings.ts";
import { inWords } from "./in-words.ts";
import type { NameTable } from "./name-table.ts";
import { spellReading } from "./render-person.ts";
import { splitReading } from "./render-thing.ts";
import type { Spelling } from "./spelling.ts";

/** Past this, new names are still spelt by the table, which is the same each time. It bounds an endless stream's memory. */
const MOST_REMEMBERED = 200_000;

/** The first value of a key stays. */
export function remember<Value>(memory: Map<string, Value>, key: string, value: Value): void {
  if (memory.size < MOST_REMEMBERED && !memory.has(key)) memory.set(key, value);
}

/** A person and a place that are written alike are two names: 神戸 is Kanbe or Kobe. */
const keyOf = (surface: string, isPerson: boolean): string => `${isPerson ? "人" : "物"}${surface}`;

export class SpellingMemory {
  readonly #table: NameTable;
  readonly #readings = new Map<string, string>();
  readonly #spellings = new Map<string, Spelling>();

  constructor(table: NameTable) {
    this.#table = table;
  }

  /** Takes in the readings that folded `text` gives, so that they also hold for mentions before them. */
  noteReadings(text: string): void {
    for (const [written, kana] of givenReadings(text)) this.noteReading(written, kana);
  }

  noteReading(written: string, kana: string): void {
    remember(this.#readings, written, kana);
  }

  /** The spelling that the name has had so far, else the one that the text gives, else `likeliest`. */
  settle(surface: string, isPerson: boolean, likeliest: Spelling): Spelling {
    const spelling =
      this.#spellings.get(keyOf(surface, isPerson)) ?? this.#given(surface, isPerson, likeliest) ?? likeliest;
    remember(this.#spellings, keyOf(surface, isPerson), spelling);
    if (spelling.surname) this.noteSurname(spelling);
    return spelling;
  }

  /** A full name says how its surname is read when it comes alone. */
  noteSurname({ surname, origin }: Spelling): void {
    if (surname) remember(this.#spellings, keyOf(surname.source, true), { text: surname.text, origin, cost: 0 });
  }

  #given(surface: string, isPerson: boolean, likeliest: Spelling): Spelling | undefined {
    const kana = this.#readings.get(surface);
    if (kana && isPerson) return spellReading(this.#table, surface, kana);
    const plain = kana?.replace(/[ ・]/, "");
    for (const ending of isPerson ? [] : endingsOf(surface)) {
      const stem = this.#readings.get(surface.slice(0, -ending.ja.length));
      const reading = plain ?? (stem && stem + ending.readings[0]);
      const isPartOfName = ending.fuses && !likeliest.text.includes(" ");
      const text =
        reading && surface.length > 2 && !isPartOfName && splitReading(this.#table, surface, reading, ending);
      if (text) return { text, origin: "reading", cost: 0, class: ending.class };
    }
    return plain ? { text: inWords(this.#table, surface, plain), origin: "reading", cost: 0 } : undefined;
  }
}
