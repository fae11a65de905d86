// The spans of a sentence that may hold names: the tagger's, with their edges mended, and listed names that it passed over.
import { isKatakana } from "../japanese/script.ts";
import { longestFirst, overlap, type Span, withoutOverlaps } from "../japanese/span.ts";
import { endsWord, startsWord } from "../japanese/word-boundary.ts";
import type { Entity } from "../models/tagger/tags.ts";
import { endingsOf } from "./generic-endings.ts";
import { isReadAndHonoured } from "./given-readings.ts";
import { mendEdges } from "./mend-edges.ts";
import { INFLECTION } from "./name-class.ts";
import { isMostlyName, isOrdinary, type NameTable, type TableEntry } from "./name-table.ts";
import { isCustomary } from "./spelling.ts";

/** A tagging whose offsets are those of the sentence. */
export interface Evidence {
  readonly entities: readonly Entity[];
  /** The mean probability that the span's characters are in a name. */
  inName(span: Span): number;
}

const SUSPECTED = 0.1;
const FREQUENT_COST = 100;
const RUNS = /[ァ-ヺ][ァ-ヺー]+(?:・[ァ-ヺ][ァ-ヺー]+)*|\p{sc=Han}[\p{sc=Han}ヶノ]+/gu;

/** A dish named after something that is no common word, such as 八丁味噌, has no English but its romanisation. */
export function isLocalDish(word: string, table: NameTable): boolean {
  if (table.entries(word).some(({ kind }) => kind === "dish")) return true;
  const [ending] = endingsOf(word);
  const stem = ending?.class === "food" && ending.ja.length > 1 ? word.slice(0, -ending.ja.length) : "";
  return stem.length > 1 && stem.length < 4 && ![word, stem].some((part) => table.entries(part).some(isOrdinary));
}

/** Two kanji before an ending that nearly always makes a name. */
export function namesLandmark(word: string, table: NameTable): boolean {
  const [ending] = endingsOf(word);
  return (
    Boolean(ending?.isSure) &&
    /^\p{sc=Han}{2}$/u.test(word.slice(0, -ending.ja.length)) &&
    table.entries(word).length === 0
  );
}

export const listedClass = ({ kind }: TableEntry): string =>
  kind === "place" ? "place" : kind === "otherName" ? "other" : "person";

/** How much the tagger must suspect a word that is listed mostly as a name. Two ordinary kanji may be one by chance. */
function suspicionNeeded(entry: TableEntry, word: string): number {
  if (entry.cost >= FREQUENT_COST) return word.length > 3 || isKatakana(word) ? SUSPECTED : 0.15;
  return word.length > 2 || (isCustomary(entry) && !isKatakana(word)) ? 0 : 0.005;
}

function listedNames(text: string, run: Span, evidence: Evidence, table: NameTable): Entity[] {
  const found: Entity[] = [];
  for (let start = run.start; start < run.end; ) {
    const { end, entries } = table.longest(text, start);
    const [span, word] = [{ start, end }, text.slice(start, end)];
    if (word.length > 1 && end <= run.end && entries.length > 0 && !entries.some(isOrdinary) && isMostlyName(entries)) {
      const isInsideKatakana = isKatakana(word) && /[ァ-ヺー]/.test((text[start - 1] ?? "") + (text[end] ?? ""));
      const needed = Math.max(suspicionNeeded(entries[0], word), isInsideKatakana ? SUSPECTED : 0);
      if (evidence.inName(span) >= needed && startsWord(text, span) && endsWord(text, span))
        found.push({ ...span, class: listedClass(entries[0]) });
    }
    start = end;
  }
  return found;
}

/** One ordinary word, or two of them: ブルーベリー and マフィン. */
function isMadeOfWords(katakana: string, table: NameTable): boolean {
  const isRest = (rest: string): boolean => rest === "" || (rest.length > 2 && table.entries(rest).some(isOrdinary));
  return table
    .prefixes(katakana, 0)
    .some(
      ({ end, entries }) =>
        entries.some(isOrdinary) && (end > 2 || end === katakana.length) && isRest(katakana.slice(end)),
    );
}

function passedOver(text: string, evidence: Evidence, table: NameTable): Entity[] {
  return [...text.matchAll(RUNS)].flatMap(({ 0: run, index }): Entity[] => {
    const whole = { start: index, end: index + run.length };
    if (isReadAndHonoured(text, whole) && !table.entries(run).some(isOrdinary)) return [{ ...whole, class: "person" }];
    const isSuspected = namesLandmark(run, table) || evidence.inName(whole) > SUSPECTED;
    const isUnlisted = table.entries(run).length === 0;
    // The translator can do nothing with katakana that no dictionary knows.
    if (
      /^[ァ-ヺ]/.test(run) &&
      isSuspected &&
      (isUnlisted || run.includes("・")) &&
      !run.split("・").every((part) => isMadeOfWords(part, table))
    )
      return [{ ...whole, class: run.includes("・") ? "person" : "other" }];
    const [ending] = isUnlisted && run.length > 2 && isSuspected ? endingsOf(run) : [];
    const ended = ending || isLocalDish(run, table) ? [{ ...whole, class: ending?.class ?? "food" }] : [];
    return [...ended, ...listedNames(text, whole, evidence, table)];
  });
}

/** The tagger knows few dishes, and many are written in hiragana. */
function listedDishes(text: string, table: NameTable): Entity[] {
  return [
    ...text.matchAll(/(?<=^|[^ぁ-ゖ][はがをにのともやで]?|[こそあ]の|を)[ぁ-ゖ]|(?<!\p{sc=Han})\p{sc=Han}/gu),
  ].flatMap(({ index: start }) => {
    const word = table.prefixes(text, start).at(-1);
    if (!word?.entries.some(({ kind }) => kind === "dish")) return [];
    const span = { start, end: word.end, class: "food" };
    const isWord =
      startsWord(text, span) && endsWord(text, span) && !INFLECTION.test(text.slice(word.end, word.end + 3));
    return isWord ? [span] : [];
  });
}

export function candidateSpans(text: string, evidence: Evidence, table: NameTable): Entity[] {
  const mended = (entities: readonly Entity[]): Entity[] =>
    entities.map((entity) => mendEdges(text, entity, evidence, table));
  const tagged = [...mended(evidence.entities), ...listedDishes(text, table)].sort(longestFirst);
  const untagged = passedOver(text, evidence, table).filter((span) => !tagged.some((entity) => overlap(entity, span)));
  return withoutOverlaps([...tagged, ...mended(untagged)], text.length);
}
