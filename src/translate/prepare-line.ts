// The first half of the pipeline: fold a line, find its fixed spans, and cut it into segments.
import type { Glossary } from "../glossary/glossary.ts";
import { type Folded, foldWithOffsets } from "../japanese/fold.ts";
import { hasJapanese } from "../japanese/script.ts";
import { findFixedSpans } from "../names/find-fixed-spans.ts";
import { CODE_STAND_IN } from "../names/find-literals.ts";
import type { FixedSpan } from "../names/fixed-span.ts";
import { classOf } from "../names/name-class.ts";
import type { Sentence } from "./place.ts";
import { type Segment, segment } from "./segment.ts";

export interface PreparedLine {
  readonly source: string;
  readonly folded: Folded;
  /** None if the line passes through as it is. */
  readonly segments: readonly Segment<FixedSpan>[];
}

/** The model reads a stand-in for a longer span, such as a paragraph of English. */
const LONGEST_READ_SPAN = 40;

export function prepareLine(source: string, glossary: Glossary): PreparedLine {
  const folded = foldWithOffsets(source.toWellFormed());
  const { text } = folded;
  const names = glossary.match(text).map(({ start, end, entry }): FixedSpan => {
    const nameClass = classOf(text.slice(start, end), entry.class, text.slice(end, end + 3));
    return { start, end, kind: "name", target: entry.target, class: nameClass };
  });
  if (names.length === 0 && !hasJapanese(text)) return { source, folded, segments: [] };
  const spans = findFixedSpans(text, names).map((span) => {
    const given = folded.original(span);
    // Code must come out as typed, also where it holds wide or narrow letters.
    if (span.standIn)
      return /^[!-~]/.test(source[given.start]) ? { ...span, target: source.slice(given.start, given.end) } : span;
    return span.end - span.start > LONGEST_READ_SPAN ? { ...span, standIn: CODE_STAND_IN } : span;
  });
  return { source, folded, segments: segment(text, spans) };
}

/** A segment on its own, with its spans counted from its start. */
export function sentenceOf({ folded }: PreparedLine, { start, end, spans }: Segment<FixedSpan>): Sentence {
  const moved = spans.map((span) => ({ ...span, start: span.start - start, end: span.end - start }));
  return { text: folded.text.slice(start, end), spans: moved };
}
