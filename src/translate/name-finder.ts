// The middle of the pipeline: finds the names of a document's lines, from the glossary and by the tagger.
import type { Engine } from "../engines/engine.ts";
import type { Glossary } from "../glossary/glossary.ts";
import { mapInTurns } from "../io/map-in-turns.ts";
import { fold } from "../japanese/fold.ts";
import { shifted, withoutOverlaps } from "../japanese/span.ts";
import type { NameClasses } from "../names/classes.ts";
import { findCountries } from "../names/countries.ts";
import { type Detected, detectNames, settleName, yieldsToName } from "../names/detect.ts";
import { type FixedSpan, isName, type NameSpan } from "../names/fixed-span.ts";
import { confirmName, glossaryName } from "../names/glossary-names.ts";
import type { NameTable } from "../names/name-table.ts";
import { SpellingMemory } from "../names/spelling-memory.ts";
import { type Part, type PreparedLine, partsOf, prepareLine } from "./prepare-line.ts";
import { type Tagged, tagSentences } from "./tag-parts.ts";

export interface NameSources {
  readonly names: "auto" | "glossary" | "tagged";
  readonly glossary: Glossary;
  readonly classes: NameClasses;
  readonly table: NameTable;
  readonly tagger: NonNullable<Engine["tagger"]>;
}

interface Reviewed {
  readonly kept: readonly FixedSpan[];
  readonly detected: readonly Detected[];
  readonly countries: readonly NameSpan[];
  readonly branch?: Float32Array;
}

export class NameFinder {
  readonly #sources: NameSources;
  readonly #memory: SpellingMemory;
  /** Calls may overlap, but they settle spellings in the order that they were made. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(sources: NameSources) {
    this.#sources = sources;
    this.#memory = new SpellingMemory(sources.table);
  }

  preview(texts: readonly string[]): void {
    for (const text of texts) if (/[(（《]/.test(text)) this.#memory.noteReadings(fold(text));
  }

  find(texts: readonly string[], signal?: AbortSignal): Promise<PreparedLine[]> {
    const settled = Promise.all([this.#review(texts, signal), this.#turn]).then(([{ lines, reviews }]) => {
      for (const { detected } of reviews.values())
        for (const { spellings } of detected)
          if (spellings[0].origin === "dictionary") this.#memory.noteSurname(spellings[0]);
      return mapInTurns(lines, (line) => ({
        ...line,
        parts: line.parts.flatMap((part) => this.#settle(part, reviews.get(part))),
      }));
    });
    this.#turn = settled.then(
      () => {},
      () => {},
    );
    return settled;
  }

  async #review(
    texts: readonly string[],
    signal?: AbortSignal,
  ): Promise<{ lines: PreparedLine[]; reviews: Map<Part, Reviewed> }> {
    const { names, glossary, classes, table, tagger } = this.#sources;
    const glossaryNames = (text: string): NameSpan[] =>
      glossary.match(text).map((match) => glossaryName(text, match, match.entry, classes, table));
    const lines = await mapInTurns(texts, (text) => prepareLine(text, glossaryNames));
    const needsTagger = ({ role, spans }: Part): boolean =>
      role === "translated" &&
      (names === "auto" ||
        spans.some((span) => isName(span) && (span.doubtful || span.class === "other" || names === "tagged")));
    const parts = lines.flatMap((line) => line.parts.filter(needsTagger));
    const tagged = await tagSentences(tagger, parts, table, signal);
    const reviews = await mapInTurns(
      [...parts.entries()],
      ([index, part]) => [part, this.#weigh(part, tagged[index])] as const,
    );
    return { lines, reviews: new Map(reviews) };
  }

  #weigh({ text, spans }: Part, tagged: Tagged): Reviewed {
    const { names, table } = this.#sources;
    const kept = spans.flatMap((span) =>
      isName(span) ? (confirmName(text, span, tagged, table, names === "tagged") ?? []) : span,
    );
    const taken = kept.filter((span) => !yieldsToName(text, span));
    const detected = names === "auto" ? detectNames(text, tagged, taken, table) : [];
    const countries = names === "auto" ? findCountries(text, tagged, [...kept, ...detected], table) : [];
    const readsTheSame = spans.filter(({ standIn }) => standIn).length === kept.filter(({ standIn }) => standIn).length;
    return { kept, detected, countries, branch: readsTheSame ? tagged.branch : undefined };
  }

  #settle(part: Part, review: Reviewed | undefined): Part[] {
    if (!review) return [part];
    const { text, offset } = part;
    const found = review.detected.map((name) => settleName(text, name, this.#memory));
    const firm = review.kept.filter((span) => !yieldsToName(text, span));
    const spans = withoutOverlaps([...firm, ...found, ...review.kept], text.length);
    const { branch, countries } = review;
    if (found.length === 0) return [{ ...part, spans, branch, countries }];
    // The new names may leave nothing to translate, or be more than the model has slots for.
    const parts = partsOf({ text, spans }, offset);
    return parts.map((own) => ({
      ...own,
      branch: parts.length === 1 ? branch : undefined,
      countries: countries
        .map((country) => shifted(country, offset - own.offset))
        .filter(({ start, end }) => start >= 0 && end <= own.text.length),
    }));
  }
}
