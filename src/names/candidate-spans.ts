// The spans of a sentence that may hold names: the tagger's, with their edges mended, and listed names that it passed over.
import { isKatakana } from "../japanese/script.ts";
import { longestFirst, overlap, type Span, withoutOverlaps } from "../japanese/span.ts";
import { endsWord, startsWord } from "../japanese/word-boundary.ts";
import type { Entity } from "../models/tagger/tags.ts";
import { endingsOf } from "./generic-endings.ts";
import { isNameEntry, isOrdinary, type NameTable, type TableEntry } from "./name-table.ts";

/** A tagging whose offsets are those of the sentence. */
export interface Evidence {
  readonly entities: readonly Entity[];
  /** The mean probability that the span's characters are in a name. */
  inName(span: Span): number;
}

/** An untagged word that is listed only as a name counts if it is this frequent, or if the tagger half suspects it. */
const FREQUENT_COST = 100;
const SUSPECTED = 0.1;
const KATAKANA = /[ァ-ヺー]/;

/** The tagger sometimes cuts a word in two. */
function toWholeWords(text: string, entity: Entity, table: NameTable): Entity {
  let { start, end } = entity;
  const isListed = table.entries(text.slice(start, end)).some(isNameEntry);
  if (!isListed || !startsWord(text, entity))
    while (KATAKANA.test(text[start]) && KATAKANA.test(text[start - 1] ?? "")) start--;
  if (!isListed || !endsWord(text, entity))
    while (KATAKANA.test(text[end - 1]) && KATAKANA.test(text[end] ?? "")) end++;
  const longer = endsWord(text, { start, end })
    ? undefined
    : table.prefixes(text, start).findLast((word) => word.end > end);
  return { start, end: longer?.end ?? end, class: entity.class };
}

/** A dish named after something that is no common word, such as 八丁味噌, has no English but its romanisation. */
export function isLocalDish(word: string, table: NameTable): boolean {
  const [ending] = endingsOf(word);
  const stem = ending?.class === "food" && ending.ja.length > 1 ? word.slice(0, -ending.ja.length) : "";
  return stem.length > 1 && stem.length < 4 && ![word, stem].some((part) => table.entries(part).some(isOrdinary));
}

const classOf = ({ kind }: TableEntry): string =>
  kind === "place" ? "place" : kind === "otherName" ? "other" : "person";

function passedOver(text: string, evidence: Evidence, table: NameTable): Entity[] {
  const found: Entity[] = [];
  for (const { 0: run, index } of text.matchAll(
    /[ァ-ヺ][ァ-ヺー]+(?:・[ァ-ヺ][ァ-ヺー]+)*|\p{sc=Han}[\p{sc=Han}ヶノ]+/gu,
  )) {
    const whole = { start: index, end: index + run.length };
    // The translator can do nothing with katakana that no dictionary knows.
    if (
      KATAKANA.test(run[0]) &&
      (run.includes("・") || table.entries(run).length === 0) &&
      evidence.inName(whole) > SUSPECTED
    ) {
      found.push({ ...whole, class: run.includes("・") ? "person" : "other" });
      continue;
    }
    const [ending] =
      table.entries(run).length === 0 && run.length > 2 && evidence.inName(whole) > SUSPECTED ? endingsOf(run) : [];
    if (ending || isLocalDish(run, table)) found.push({ ...whole, class: ending?.class ?? "food" });
    for (let start = index; start < whole.end; ) {
      const { end, entries } = table.prefixes(text, start).at(-1) ?? { end: start + 1, entries: [] };
      const span = { start, end };
      const isOnlyName = end - start > 1 && end <= whole.end && entries.length > 0 && entries.every(isNameEntry);
      const isFrequent =
        isOnlyName && entries[0].cost < FREQUENT_COST && !(isKatakana(run) && end - start < run.length);
      if (
        isOnlyName &&
        (isFrequent || evidence.inName(span) > SUSPECTED) &&
        startsWord(text, span) &&
        endsWord(text, span)
      ) {
        found.push({ ...span, class: classOf(entries[0]) });
      }
      start = end;
    }
  }
  return found;
}

export function candidateSpans(text: string, evidence: Evidence, table: NameTable): Entity[] {
  const tagged = evidence.entities.map((entity) => toWholeWords(text, entity, table));
  const untagged = passedOver(text, evidence, table).filter((span) => !tagged.some((entity) => overlap(entity, span)));
  return withoutOverlaps([...tagged.sort(longestFirst), ...untagged], text.length);
}
