// A passage with marks, translated a sentence at a time, so that a mark on whole sentences stays exactly on them.
import { mapInTurns } from "../../io/map-in-turns.ts";
import type { CanCut } from "../../japanese/sentences.ts";
import { countBefore, type Span, shifted, trimmed } from "../../japanese/span.ts";
import type { Translation } from "../translation.ts";
import { carryNames } from "./carry-names.ts";
import { cutPassage } from "./cut-passage.ts";
import { allMarks, type Mark, type MarkedText, type Tag } from "./inline.ts";
import { locatePoints } from "./locate-points.ts";
import { type Lookup, planSentence } from "./marked-sentence.ts";
import { nestMarks } from "./nest-marks.ts";

export const hasInnerMarks = ({ text, marks, objects }: MarkedText<Tag>): boolean =>
  objects.size > 1 || allMarks(marks).some(({ start, end }) => [start, end].some((at) => at > 0 && at < text.length));

/** The indexes of a sentence and of one of its ranges. */
type RangeAt = readonly [sentence: number, range: number];

/** Gives each sentence its ranges and points. `ends` says in which range each mark on words begins, and in which it ends. */
function shareMarks<T extends Tag>(text: string, marks: readonly Mark<T>[], spans: readonly Span[], canCut: CanCut) {
  const sentences = spans.map((span) => ({ ...span, ranges: [] as Span[], points: new Set<number>() }));
  const indexAt = (offset: number): number =>
    Math.min(
      countBefore(spans, ({ end }) => end > offset),
      spans.length - 1,
    );
  function addRange(span: Span, index: number): RangeAt {
    const { start, end, ranges } = sentences[index];
    const own = shifted(trimmed(text, { start: Math.max(start, span.start), end: Math.min(end, span.end) }), -start);
    const known = ranges.findIndex((range) => range.start === own.start && range.end === own.end);
    return [index, known >= 0 ? known : ranges.push(own) - 1];
  }
  const ends = new Map<Mark<T>, RangeAt[]>();
  for (const mark of marks) {
    let { start, end } = trimmed(text, mark);
    if (start === end) sentences[indexAt(mark.start)].points.add(mark.start);
    else {
      while (!canCut(start)) start--;
      while (!canCut(end)) end++;
      ends.set(
        mark,
        [start, end - 1].map((offset) => addRange({ start, end }, indexAt(offset))),
      );
    }
  }
  return { sentences, ends };
}

/** As a sentence's plan, but in turns, since a passage may be long. */
export interface PassagePlan<T extends Tag> {
  readonly lines: readonly string[];
  furtherLines(lookUp: Lookup): Promise<string[]>;
  read(lookUp: Lookup): Promise<MarkedText<T> & Translation>;
}

/** `names` are the passage's. */
export function planPassage<T extends Tag>(passage: MarkedText<T>, names: readonly Span[]): PassagePlan<T> {
  const { text } = passage;
  const marks = allMarks(passage.marks);
  const breaks = new Set(marks.filter(({ tag }) => tag.kind === "break").map(({ start }) => start));
  const [spans, canCut]: [Span[], CanCut] = hasInnerMarks(passage)
    ? cutPassage(text, [...breaks], names)
    : [[{ start: 0, end: text.length }], () => true];
  const { sentences, ends } = shareMarks(text, marks, spans, canCut);
  const objects = Array.from(passage.objects, ([start, tag]) => ({ start, end: start + 1, tag }));
  const plans = sentences.map(({ start, end, ranges }) => {
    const own = objects.slice(...[start, end].map((at) => countBefore(objects, (object) => object.start >= at)));
    return planSentence({
      text: text.slice(start, end),
      ranges,
      objects: own.map((object) => shifted(object, -start)),
    });
  });

  async function read(lookUp: Lookup): Promise<MarkedText<T> & Translation> {
    let [joined, last] = ["", " "];
    const pointsAt = new Map<number, number>();
    const placed = await mapInTurns(sentences.entries(), ([index, sentence]) => {
      const own = plans[index].read(lookUp);
      const before = joined.length;
      if (/\S/.test(last) && /^\S/.test(own.text) && !breaks.has(sentence.start)) joined += " ";
      const offset = joined.length;
      const points = [...sentence.points].sort((a, b) => a - b);
      const places = locatePoints(
        own,
        points.map((at) => at - sentence.start),
      );
      for (const [at, place] of places.entries()) pointsAt.set(points[at], place > 0 ? offset + place : before);
      joined += own.text;
      last = own.text.slice(-1) || last;
      return { ...own, sentence, offset };
    });

    function wished(mark: Mark<T>): Span {
      const [first, final] = (ends.get(mark) ?? []).map(([at, range]) =>
        shifted(placed[at].ranges[range], placed[at].offset),
      );
      const point = pointsAt.get(mark.start) as number;
      return first ? { start: first.start, end: final.end } : { start: point, end: point };
    }
    const moved = placed.flatMap((own) => own.objects.map(({ start }) => own.offset + start));
    return {
      source: text,
      text: joined,
      marks: nestMarks(joined, passage.marks, wished),
      objects: new Map(moved.map((at, index) => [at, objects[index].tag])),
      names: placed.flatMap(({ names: own, sentence, offset }) =>
        carryNames(
          own,
          text,
          (span) => shifted(span, sentence.start),
          (span) => shifted(span, offset),
        ),
      ),
    };
  }
  return {
    lines: plans.flatMap(({ lines }) => lines),
    furtherLines: async (lookUp) => (await mapInTurns(plans, (plan) => plan.furtherLines(lookUp))).flat(),
    read,
  };
}
