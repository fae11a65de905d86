// Cuts a line into the sentences that the model reads and the marks around them, which are copied.
import { hasJapanese } from "../japanese/script.ts";
import { clauseEnd, cutsOutside, matchBrackets, splitSentences } from "../japanese/sentences.ts";
import { hull, type Span, shifted, spanOf } from "../japanese/span.ts";
import { SLOT_COUNT } from "../models/special-tokens.ts";
import type { FixedSpan } from "../names/fixed-span.ts";
import { findTagPairs } from "./inline/written-tags.ts";

export interface Segment<S extends FixedSpan> extends Span {
  /** A prefix joins what follows it, and a suffix what precedes it. `copied` is a sentence with nothing to translate. */
  readonly role: "translated" | "copied" | "prefix" | "suffix";
  readonly spans: readonly S[];
}

/** In characters. The model drops clauses from longer sentences. */
const LONGEST_SENTENCE = 100;
const DEEPEST_NESTING = 8;

const SYMBOL = String.raw`[\p{So}\p{No}\p{Emoji_Modifier}\u200d\ufe0f*→⇒※](?<![°℃℉])`;
const TAG = String.raw`</?[A-Za-z][^<>]{0,200}>|\{\\[^{}]{0,80}\}`;
/** Indentation, bullets, list numbers, tags and ornaments. A symbol that a particle follows is the sentence's subject. */
const PREFIX = new RegExp(String.raw`^(?:\s|[・•]|[-#>]+ |\d{1,3}[.)] |${TAG}|${SYMBOL}(?![はがをにの]))+`, "u");
const SUFFIX = new RegExp(String.raw`(?:\s|${TAG}|${SYMBOL})$`, "u");
const SUFFIX_WINDOW = 210;

/** A tag at the edge of a sentence goes to the model if its partner does: English may put their words elsewhere. */
function withWholePairs(text: string, sentence: Span, core: Span): Span {
  const own = text.slice(sentence.start, sentence.end);
  if (!own.includes("</")) return core;
  const isInCore = (offset: number): boolean => core.start <= offset && offset < core.end;
  return findTagPairs(own)
    .map((pair) => shifted(pair, sentence.start))
    .filter(({ start, end }) => isInCore(start) !== isInCore(end - 1))
    .reduce(hull, core);
}

/** The segments cover all of folded `text`, and none cuts one of its `spans`. */
export function segment<S extends FixedSpan>(text: string, spans: readonly S[]): Segment<S>[] {
  const canCut = cutsOutside(spans, text.length);
  const brackets = matchBrackets(text, { start: 0, end: text.length }, canCut);
  const segments: Segment<S>[] = [];
  let nextSpan = 0;

  function add(start: number, end: number, role: Segment<S>["role"]): void {
    const first = nextSpan;
    while (nextSpan < spans.length && spans[nextSpan].start < end) nextSpan++;
    if (start < end) segments.push({ start, end, role, spans: spans.slice(first, nextSpan) });
  }

  /** Whether there is Japanese outside the spans. It must be asked about the text in order. */
  function needsModel(start: number, end: number): boolean {
    let from = start;
    for (let index = nextSpan; index < spans.length && spans[index].start < end; from = spans[index++].end) {
      if (hasJapanese(text.slice(from, spans[index].start))) return true;
    }
    return hasJapanese(text.slice(from, end));
  }

  function addClauses({ start, end }: Span): void {
    for (let from = start; from < end; ) {
      const latest = Math.min(end, from + LONGEST_SENTENCE, spans[nextSpan + SLOT_COUNT]?.start ?? end);
      // Clauses of equal length leave no stub at the end.
      const ideal = Math.min(latest, from + Math.ceil((end - from) / Math.ceil((end - from) / LONGEST_SENTENCE)));
      const to = latest === end ? end : clauseEnd(text, from, ideal, latest, canCut);
      add(from, to, needsModel(from, to) ? "translated" : "copied");
      from = to;
    }
  }

  function addSentence(sentence: Span, depth: number): void {
    let start = sentence.start + (PREFIX.exec(text.slice(sentence.start, sentence.end))?.[0].length ?? 0);
    while (!canCut(start)) start--;
    let { end } = sentence;
    for (let mark: string | undefined = ""; mark !== undefined; ) {
      end -= mark.length;
      mark = SUFFIX.exec(text.slice(Math.max(start, end - (/[>}]/.test(text[end - 1]) ? SUFFIX_WINDOW : 2)), end))?.[0];
    }
    while (!canCut(end)) end++;
    ({ start, end } = withWholePairs(text, sentence, { start, end }));

    add(sentence.start, start, "prefix");
    if (brackets.get(start) === end - 1 && depth < DEEPEST_NESTING) {
      add(start, start + 1, "prefix");
      addSentences({ start: start + 1, end: end - 1 }, depth + 1);
      add(end - 1, end, "suffix");
    } else if (needsModel(start, end)) addClauses({ start, end });
    else add(start, end, "copied");
    add(end, sentence.end, "suffix");
  }

  function addSentences(range: Span, depth: number): void {
    for (const sentence of splitSentences(text, range, brackets, canCut)) addSentence(sentence, depth);
  }

  // Tabs and line breaks are layout, and stay where they are.
  let start = 0;
  for (const { end } of Array.from(text.matchAll(/[\t\r\n]+|$/g), spanOf).filter(({ end }) => canCut(end))) {
    addSentences({ start, end }, 0);
    start = end;
  }
  return segments;
}
