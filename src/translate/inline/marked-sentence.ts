// One sentence with marks. It is translated without them, so that they never change its wording, and their words are then found.

import { fold } from "../../japanese/fold.ts";
import { carrySpan, contains, hull, overlap, replaceSpans, type Span, spanOf, trimmed } from "../../japanese/span.ts";
import type { Translation } from "../translation.ts";
import { toSpan } from "../translation.ts";
import { carryNames } from "./carry-names.ts";
import { OBJECT } from "./inline.ts";
import { acrossColon, holdsWords, locateWords } from "./locate-words.ts";

interface MarkedSentence {
  readonly text: string;
  /** None twice, and none with white space at its ends. */
  readonly ranges: readonly Span[];
  readonly objects: readonly Span[];
}

interface PlacedSentence extends Translation {
  /** In the order of the source's. */
  readonly ranges: readonly Span[];
  readonly objects: readonly Span[];
}

/** Knows the translation of each line that has been asked for. */
export type Lookup = (line: string) => Translation;

interface SentencePlan {
  readonly lines: readonly string[];
  /** More lines to translate, where the first ones leave a mark's place in doubt. */
  furtherLines(lookUp: Lookup): string[];
  read(lookUp: Lookup): PlacedSentence;
}

/** Each tag takes one of the model's slots, and makes the sentence harder for it. */
const MOST_SHOWN = 2;

function isCovered(text: string, range: Span, anchors: readonly Span[]): boolean {
  const inside = anchors.filter((anchor) => overlap(range, anchor));
  for (let at = range.start; at < range.end; at++)
    if (/\S/.test(text[at]) && !inside.some(({ start, end }) => start <= at && at < end)) return false;
  return true;
}

export function planSentence({ text, ranges, objects }: MarkedSentence): SentencePlan {
  let key = "g";
  while (ranges.length + objects.length > 0 && new RegExp(`[</{]${key}\\d`).test(fold(text))) key += "g";
  const variables = objects.map((_, index) => `{${key}${index}}`);
  const line = replaceSpans(text, objects, (_, index) => variables[index]);
  const inner = ranges.filter((range) => !contains(range, trimmed(text, { start: 0, end: text.length })));
  const fragmentOf = ({ start, end }: Span): string => text.slice(start, end);
  let shown: Span[] = [];

  function withTags(): string {
    const pieces = [
      ...shown.map(({ end }, index) => ({ start: end, end, text: `</${key}${index}>` })).reverse(),
      ...shown.map(({ start }, index) => ({ start, end: start, text: `<${key}${index}>` })),
      ...objects.map((object, index) => ({ ...object, text: variables[index] })),
    ];
    return replaceSpans(text, pieces, (piece) => piece.text).text;
  }

  /** An engine may drop an object or repeat one, but the text must hold each once. */
  function readObjects(translation: Translation): Omit<PlacedSentence, "ranges"> {
    if (objects.length === 0) return { ...translation, objects };
    const output = [translation.text, ...variables.filter((variable) => !translation.text.includes(variable))].join(
      " ",
    );
    const found = [...output.matchAll(new RegExp(`\\{${key}\\d+\\}`, "g"))];
    const firsts = variables.map((variable) => found.findIndex(([match]) => match === variable));
    const tokens = found.map(spanOf);
    const clean = replaceSpans(output, tokens, (_, at) => (firsts.includes(at) ? OBJECT : ""));
    const names = carryNames(
      translation.names,
      text,
      (span) => carrySpan(span, line.spans, objects),
      (span) => carrySpan(span, tokens, clean.spans),
    );
    return { source: text, text: clean.text, names, objects: firsts.map((at) => clean.spans[at]) };
  }

  /** What is known to stand where, on both sides. */
  const anchorsOf = (placed: Omit<PlacedSentence, "ranges">): { source: Span; target: Span }[] => [
    ...objects.map((source, index) => ({ source, target: placed.objects[index] })),
    ...placed.names.flatMap(({ sourceSpan, targetSpan }) =>
      targetSpan ? [{ source: toSpan(sourceSpan), target: toSpan(targetSpan) }] : [],
    ),
  ];

  function furtherLines(lookUp: Lookup): string[] {
    const placed = readObjects(lookUp(line.text));
    const sources = anchorsOf(placed).map(({ source }) => source);
    shown = [];
    for (const range of inner.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
      const isSure = isCovered(text, range, sources) || holdsWords(placed.text, lookUp(fragmentOf(range)).text);
      const nests = shown.every((outer) => contains(outer, range) || !overlap(outer, range));
      if (shown.length < MOST_SHOWN && nests && !isSure) shown.push(range);
    }
    return shown.length > 0 ? [withTags()] : [];
  }

  function read(lookUp: Lookup): PlacedSentence {
    const placed = readObjects(lookUp(line.text));
    const anchors = anchorsOf(placed);
    const sources = anchors.map(({ source }) => source);
    const tagged = shown.length > 0 ? lookUp(withTags()).text : "";
    const scale = placed.text.length / text.length;

    function locate(range: Span): Span {
      if (placed.text === text) return range;
      if (!inner.includes(range)) return trimmed(placed.text, { start: 0, end: placed.text.length });
      const [inside, outside] = [true, false].map((wanted) =>
        anchors.filter(({ source }) => overlap(source, range) === wanted).map(({ target }) => target),
      );
      if (isCovered(text, range, sources)) return inside.reduce(hull);
      const alone = lookUp(fragmentOf(range)).text;
      const between = tagged.split(new RegExp(`</?${key}${shown.indexOf(range)}>`))[1] ?? "";
      return locateWords(placed.text, {
        alone: /[。.!?！？]/.test(text[range.end - 1]) ? alone : alone.replace(/[.!?]+$/, ""),
        tagged: between.replace(new RegExp(`[<{]/?${key}\\d+[>}]`, "g"), " "),
        inside,
        outside: [...outside, ...acrossColon(text, placed.text, range)],
        inProportion: { start: Math.floor(range.start * scale), end: Math.ceil(range.end * scale) },
      });
    }
    return { ...placed, ranges: ranges.map(locate) };
  }

  return { lines: [line.text, ...inner.map(fragmentOf)], furtherLines, read };
}
