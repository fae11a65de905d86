// Decides from a sentence's tagging which names it holds besides the glossary's, and how each is spelt.
import { overlap, type Span } from "../japanese/span.ts";
import type { Entity } from "../models/tagger/tags.ts";
import { candidateSpans, type Evidence } from "./candidate-spans.ts";
import { isConvincing } from "./convincing.ts";
import type { FixedSpan, NameSpan } from "./fixed-span.ts";
import { readingAfter } from "./given-readings.ts";
import { isPersonal } from "./name-class.ts";
import type { NameTable } from "./name-table.ts";
import { type RenderedName, renderSpan } from "./render.ts";
import type { SpellingMemory } from "./spelling-memory.ts";

export interface Detected extends RenderedName {
  readonly class: string;
}

const MOST_ALTERNATIVES = 4;

/** A name may take in a kanji number (三十三間堂), a ruler's number (ルイ14世), an initial (ジョン・F・ケネディ) or a hyphen (ジャン=ポール). */
export function yieldsToName(text: string, { kind, start, end, target }: FixedSpan): boolean {
  if (kind === "number")
    return (
      /[一二三四五六七八九十百千万]/.test(text[start]) ||
      (text[end] === "世" && /[ァ-ヺー]/.test(text[start - 1] ?? ""))
    );
  if (target === "=") return /^[ァ-ヺー]=[ァ-ヺ]/.test(text.slice(Math.max(0, start - 1), end + 1));
  return (
    kind === "literal" &&
    /^[A-Z](?:\.[A-Z])*$/.test(target) &&
    /^[.・]+(?:[A-Z][.・]+)*[ァ-ヺ]/.test(text.slice(end, end + 8))
  );
}

/** What is left of `entity` around the spans that are already fixed. */
function freeParts(entity: Entity, taken: readonly Span[]): Span[] {
  const cuts = taken.filter((span) => overlap(span, entity));
  const starts = [entity.start, ...cuts.map(({ end }) => end)];
  return starts
    .map((start, index) => ({ start, end: cuts[index]?.start ?? entity.end }))
    .filter(({ start, end }) => start < end);
}

/** `taken` is in order. */
export function detectNames(text: string, evidence: Evidence, taken: readonly Span[], table: NameTable): Detected[] {
  return candidateSpans(text, evidence, table)
    .flatMap((entity) =>
      freeParts(entity, taken).flatMap((part) => {
        const kind = isPersonal(entity.class) ? "person" : entity.class;
        const names = renderSpan(
          table,
          text.slice(part.start, part.end),
          kind,
          part.start === entity.start && part.end === entity.end,
        );
        return names.map(({ start, end, spellings }) => ({
          start: part.start + start,
          end: part.start + end,
          spellings,
          class: entity.class,
        }));
      }),
    )
    .filter((name) => isConvincing(text, name, evidence, table));
}

/** Gives a detected name the spelling that it has throughout the document. */
export function settleName(
  text: string,
  { start, end, spellings, class: tagged }: Detected,
  memory: SpellingMemory,
): NameSpan {
  const surface = text.slice(start, end);
  const reading = readingAfter(text, start, end);
  if (reading) memory.noteReading(surface, reading.kana);
  const { text: target, origin, class: ownClass } = memory.settle(surface, isPersonal(tagged), spellings[0]);
  const alternatives = [...new Set(spellings.map((spelling) => spelling.text))]
    .filter((other) => other !== target)
    .slice(0, MOST_ALTERNATIVES);
  return {
    start,
    end: reading?.end ?? end,
    length: end - start,
    kind: "name",
    target,
    class: ownClass ?? tagged,
    origin,
    alternatives,
  };
}
