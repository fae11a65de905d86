// Turns a sentence pair into what the model trains on: fixed spans that both sides hold become slots.
import type { Pair } from "../../io/read-pairs.ts";
import { fold } from "../../japanese/fold.ts";
import { overlap, replaceSpans, type Span } from "../../japanese/span.ts";
import type { SourceText } from "../../models/source-tokenizer.ts";
import { SLOT_COUNT, slotToken } from "../../models/special-tokens.ts";
import { findFixedSpans, nameSpans } from "../../names/find-fixed-spans.ts";
import { type FixedSpan, slotSource } from "../../names/fixed-span.ts";
import { findWholeWords } from "../../names/whole-words.ts";
import type { Random } from "../../tensor/random.ts";

export interface SlottedPair {
  readonly source: SourceText;
  readonly target: string;
}

/** The model may add these to a slot: the 21st, the 1990s, two CDs. */
const ENDINGS = { name: [], number: ["st", "nd", "rd", "th", "s"], literal: ["s"] };

/** The spans whose translation `target` holds, each with a place of its own there, the longest first. */
export function linkSpans(spans: readonly FixedSpan[], target: string): { span: FixedSpan; place: Span }[] {
  const links: { span: FixedSpan; place: Span }[] = [];
  for (const span of spans.toSorted((a, b) => b.target.length - a.target.length)) {
    const place = findWholeWords(target, span.target, ENDINGS[span.kind]).find(
      (candidate) => !links.some((link) => overlap(link.place, candidate)),
    );
    if (place) links.push({ span, place });
  }
  return links;
}

/** Each name is slotted with probability `slotRate`, so that the model also learns to translate names unaided. */
export function slotPair({ ja, en, names }: Pair, slotRate: number, random: Random): SlottedPair {
  const text = fold(ja);
  const chosen = names.filter(() => random.chance(slotRate));
  const spans = findFixedSpans(text, nameSpans(text, chosen));
  const links = linkSpans(spans, en).slice(0, SLOT_COUNT);
  const [inSource, inTarget] = [links.map(({ span }) => span), links.map(({ place }) => place)];
  // Random slot numbers train all slots alike, and say nothing about word order.
  const slots = inSource.length > 0 ? random.shuffled(Array(SLOT_COUNT).keys()) : [];
  const target = replaceSpans(en, inTarget, (_, index) => slotToken(slots[index])).text;
  return { source: slotSource(text, inSource, slots), target: target.replace(/(?<=<slot\d+>)(?:st|nd|rd)\b/g, "th") };
}
