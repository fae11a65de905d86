// Decides from a sentence's tagging which names it holds besides the glossary's, and how each is spelt.
import { isKatakana } from "../japanese/script.ts";
import { overlap, type Span } from "../japanese/span.ts";
import type { Entity } from "../models/tagger/tags.ts";
import { candidateSpans, type Evidence, isLocalDish } from "./candidate-spans.ts";
import type { NameSpan } from "./fixed-span.ts";
import { readingAfter } from "./given-readings.ts";
import { HONORIFIC, isPersonal, TITLE } from "./name-class.ts";
import { isOrdinary, type NameTable } from "./name-table.ts";
import { type RenderedName, renderSpan } from "./render.ts";
import type { SpellingMemory } from "./spelling-memory.ts";

export interface Detected extends RenderedName {
  readonly class: string;
}

/** How sure the tagger must be before each kind of word is romanised. */
const SURE = { commonWord: 0.95, rareWord: 0.75, unlisted: 0.5 };
/** A common word must be at least this frequent as a name. */
const FREQUENT_COST = 96;
/** Hiragana that is not one of these continues the word, as in 素晴らしい. */
const INFLECTION =
  /^(?![はがをにのともへやでか]|まで|より|って|だ|な[どらん]|さ[んま]|くん|ちゃん|たち|ら[はがのにをと、]|じゃ|こそ|しか|ほ[かど]|およ|とい|ね|よ|ぜ|ぞ)[ぁ-ゖ]/;
/** Names of these classes are mostly titles, which want translating: only their listed parts are spelt out. */
const WORKS = /^(?:product|event)$/;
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
    const [entries, following] = [table.entries(surface), text.slice(name.end, name.end + 5)];
    const [{ origin, cost, class: ownClass }] = name.spellings;
    const sureness = evidence.inName(name);
    if (HONORIFIC.test(following) || TITLE.test(following))
      return !entries.some(isOrdinary) || sureness > SURE.unlisted;
    if (entries.some(isOrdinary)) return sureness > SURE.commonWord && cost < FREQUENT_COST && !ownClass;
    if (ownClass === "food") return sureness > SURE.unlisted || isLocalDish(surface, table);
    if (entries.some(({ kind }) => kind === "rareWord") || INFLECTION.test(following)) return sureness > SURE.rareWord;
    if (origin === "dictionary") return true;
    if (isKatakana(surface.replaceAll("・", ""))) return surface.length > 2 || sureness > SURE.rareWord;
    return sureness > SURE.unlisted && (!WORKS.test(name.class) || ownClass !== undefined);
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
