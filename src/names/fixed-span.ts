// Names, numbers and literals are all spans whose English is settled before translation. One mechanism carries them.
import { replaceSpans, type Span } from "../japanese/span.ts";
import type { SourceText } from "../models/source-tokenizer.ts";

export interface FixedSpan extends Span {
  readonly kind: "name" | "number" | "literal";
  readonly target: string;
  /** Of a name. */
  readonly class?: string;
  /** Whether it is a glossary term that may be an ordinary word, so that the tagger must settle it. */
  readonly doubtful?: boolean;
  /** What the model reads instead of text that would only confuse it, such as a URL. */
  readonly standIn?: string;
}

export interface NameSpan extends FixedSpan {
  readonly kind: "name";
  readonly class: string;
  readonly origin: "glossary" | "dictionary" | "reading";
  /** Of the name itself. The span also covers any reading that follows it in brackets. */
  readonly length: number;
  /** Other spellings that the name may have. */
  readonly alternatives: readonly string[];
}

export const isName = (span: FixedSpan): span is NameSpan => span.kind === "name";

/** What the model reads when `spans[i]` goes into the slot `slots[i]`. */
export function slotSource(
  text: string,
  spans: readonly FixedSpan[],
  slots: readonly number[] = [...spans.keys()],
): SourceText {
  const read = replaceSpans(text, spans, ({ standIn, start, end }) => standIn ?? text.slice(start, end));
  return { text: read.text, slots: read.spans.map((span, index) => ({ ...span, slot: slots[index] })) };
}
