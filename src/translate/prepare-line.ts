// The start of the pipeline: fold a line, find the fixed spans that need no tagger, and cut it into segments.
import { type Folded, foldWithOffsets } from "../japanese/fold.ts";
import { hasJapanese } from "../japanese/script.ts";
import { shifted } from "../japanese/span.ts";
import { findFixedSpans } from "../names/find-fixed-spans.ts";
import { CODE_STAND_IN } from "../names/find-literals.ts";
import type { FixedSpan, NameSpan } from "../names/fixed-span.ts";
import type { GlossaryName } from "../names/glossary-names.ts";
import type { Sentence } from "../names/place.ts";
import { type Segment, segment } from "./segment.ts";

/** A segment on its own: its spans are counted from `offset`, its place in the folded line. */
export interface Part extends Sentence {
  readonly role: Segment<FixedSpan>["role"];
  readonly offset: number;
  /** They are left to the translator, unless it loses them. */
  readonly countries?: readonly NameSpan[];
}

export interface PreparedLine {
  readonly source: string;
  readonly folded: Folded;
  /** None if the line passes through as it is. */
  readonly parts: readonly Part[];
}

/** The model reads a stand-in for a longer span, such as a paragraph of English. */
const LONGEST_READ_SPAN = 40;

export function partsOf({ text, spans }: Sentence, offset: number): Part[] {
  return segment(text, spans).map(({ start, end, role, spans: own }) => ({
    role,
    offset: offset + start,
    text: text.slice(start, end),
    spans: own.map((span) => shifted(span, -start)),
  }));
}

export function prepareLine(source: string, glossaryNames: (folded: string) => GlossaryName[]): PreparedLine {
  const folded = foldWithOffsets(source.toWellFormed());
  const { text } = folded;
  const names = glossaryNames(text).filter(({ isRuledOut }) => !isRuledOut);
  if (names.length === 0 && !hasJapanese(text)) return { source, folded, parts: [] };
  const spans = findFixedSpans(text, names).map((span) => {
    const given = folded.original(span);
    // Code must come out as typed, also where it holds wide or narrow letters.
    if (span.standIn)
      return /^[!-~]/.test(source[given.start]) ? { ...span, target: source.slice(given.start, given.end) } : span;
    return span.end - span.start > LONGEST_READ_SPAN ? { ...span, standIn: CODE_STAND_IN } : span;
  });
  return { source, folded, parts: partsOf({ text, spans }, 0) };
}
