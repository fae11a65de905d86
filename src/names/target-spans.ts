// The spans of a translation that could be a name: runs of whole words that neither begin nor end with a function word
// (Miyazaki et al., section 4.2).
import { replaceSpans, type Span, spanOf, withoutOverlaps } from "../japanese/span.ts";

export interface SpanRule {
  /** Finds the words. It is global. */
  readonly word: RegExp;
  /** Matches what may stand between two words of a name. */
  readonly joint: RegExp;
  mayBegin(word: string): boolean;
  mayEnd(word: string): boolean;
}

const FUNCTION_WORD =
  /^(?:[Tt]he|an?|[Aa]nd|or|but|[Oo]f|[Ii]n|on|[Aa]t|to|[Ff]or|[Ff]rom|by|with|as|is|are|was|were|that|[Hh](?:e|is|im|er)|[Ss]he|[Ii]ts?|[Tt]hey|[Yy]ou|[Ww]e|Mrs?|Ms|s)$/;

export const ENGLISH_SPANS: SpanRule = {
  word: /[\p{L}\p{M}\p{N}]+/gu,
  joint: /^(?:[.,]?[ \u00a0\u3000]?|[-‐–/・]|['’] ?| ?& ?)$/,
  // "I" is a pronoun, except after a ruler's name.
  mayBegin: (word) => word !== "I" && !FUNCTION_WORD.test(word),
  mayEnd: (word) => !FUNCTION_WORD.test(word),
};

/** In words. */
const LONGEST_NAME = 8;

/** In order of their starts. */
export function targetSpans(text: string, rule: SpanRule): Span[] {
  const words = Array.from(text.matchAll(rule.word), spanOf);
  const wordAt = (index: number): string => text.slice(words[index].start, words[index].end);
  const spans: Span[] = [];
  for (const [first, { start }] of words.entries()) {
    if (!rule.mayBegin(wordAt(first))) continue;
    for (let last = first; last < Math.min(words.length, first + LONGEST_NAME); last++) {
      if (last > first && !rule.joint.test(text.slice(words[last - 1].end, words[last].start))) break;
      if (rule.mayEnd(wordAt(last))) spans.push({ start, end: words[last].end });
    }
  }
  return spans;
}

/** The text with line breaks over `spans`, which hides their words and keeps every offset. */
export function blankOut(text: string, spans: readonly Span[]): string {
  return replaceSpans(text, withoutOverlaps(spans, text.length), ({ start, end }) => "\n".repeat(end - start)).text;
}
