// Names, numbers and literals are all spans whose English is settled before translation. One mechanism carries them.
import { replaceSpans, type Span } from "../japanese/span.ts";
import type { SourceText } from "../models/source-tokenizer.ts";
import type { NameClass } from "./classes.ts";

export interface FixedSpan extends Span {
  readonly kind: "name" | "number" | "literal";
  readonly target: string;
  /** Of a name. */
  readonly class?: NameClass;
  /** What the model reads instead of text that would only confuse it, such as a URL. */
  readonly standIn?: string;
}

/** What the model reads when `spans[i]` goes into the slot `slots[i]`. */
export function slotSource(
  text: string,
  spans: readonly FixedSpan[],
  slots: readonly number[] = [...spans.keys()],
): SourceText {
  const read = replaceSpans(text, spans, ({ standIn, start, end }) => standIn ?? text.slice(start, end));
  return { text: read.text, slots: read.spans.map((span, index) => ({ ...span, slot: slots[index] })) };
}
