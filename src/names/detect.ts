// Decides from a sentence's tagging which names it holds besides the glossary's, and how each is spelt.
import { isKatakana } from "../japanese/script.ts";
import { overlap, type Span } from "../japanese/span.ts";
import type { Entity } from "../models/tagger/tags.ts";
import { candidateSpans, type Evidence } from "./candidate-spans.ts";
import type { NameSpan } from "./fixed-span.ts";
import { readingAfter } from "./given-readings.ts";
import { HONORIFIC, isPersonal } from "./name-class.ts";
import { isOrdinary, type NameTable } from "./name-table.ts";
import { type RenderedName, renderSpan } from "./render.ts";
import type { SpellingMemory } from "./spelling-memory.ts";

export interface Detected extends RenderedName {
  readonly class: string;
}

/** How sure the tagger must be before an ordinary word, or a word that no dictionary lists, is romanised. */
const SURE = { ordinaryWord: +(process.env.S1 ?? 0.9), unlisted: +(process.env.S2 ?? 0.6) };
/** Names of these classes are mostly titles, which want translating: only their listed parts are spelt out. */
const TITLES = /^(?:product|event)$/;
const MOST_ALTERNATIVES = 4;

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
  const isConvincing = (name: Detected): boolean => {
    const surface = text.slice(name.start, name.end);
    const isAddressed = HONORIFIC.test(text.slice(name.end));
    if (table.entries(surface).some(isOrdinary))
      return evidence.inName(name) > (isAddressed ? SURE.unlisted : SURE.ordinaryWord);
    if (isAddressed) return true;
    if (name.spellings[0].origin === "dictionary") return true;
    if (isKatakana(surface.replaceAll("・", ""))) return surface.length > 1;
    return evidence.inName(name) > SURE.unlisted && (!TITLES.test(name.class) || name.spellings[0].class !== undefined);
  };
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
    .filter(isConvincing);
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
