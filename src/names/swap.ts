// Known-word swap (Takai et al. 2021): the sentence is translated with a well-known name of the same class in each name's
// place, and the real name is put back where that one comes out.

import { capitalize } from "../japanese/capitalize.ts";
import { replaceSpans, type Span } from "../japanese/span.ts";
import type { SourceText } from "../models/source-tokenizer.ts";
import { slotToken } from "../models/special-tokens.ts";
import type { KnownName, NameClasses } from "./classes.ts";
import { type FixedSpan, slotSource } from "./fixed-span.ts";
import { findWholeWords } from "./whole-words.ts";

export interface Swap {
  /** Spans that are not swapped are in slots. */
  readonly source: SourceText;
  /** For each span, the English of the name that stands in for it. */
  readonly expected: readonly (string | undefined)[];
}

export function swapNames(text: string, spans: readonly FixedSpan[], classes: NameClasses): Swap {
  const chosen: (KnownName | undefined)[] = [];
  // A stand-in must not be mistaken for anything else in the translation.
  const isFree = ([ja, en]: KnownName): boolean =>
    !text.includes(ja.slice(0, 2)) &&
    !chosen.some((taken) => taken && (taken[1].includes(en) || en.includes(taken[1])));
  for (const span of spans) {
    const known = (span.class && (classes.get(span.class) ?? classes.get("other"))) || [];
    chosen.push(known.find(isFree));
  }
  const swapped = spans.map((span, index) => ({ ...span, standIn: chosen[index]?.[0] ?? span.standIn }));
  const source = slotSource(text, swapped);
  return {
    source: { text: source.text, slots: source.slots.filter(({ slot }) => !chosen[slot]) },
    expected: chosen.map((known) => known?.[1]),
  };
}

/** Turns each stand-in that came out exactly once into its span's slot. */
export function markStandIns(output: string, { expected }: Swap): string {
  const found = expected.flatMap((english, slot): (Span & { slot: number })[] => {
    if (!english) return [];
    const spellings = new Set([english, capitalize(english)]);
    const places = [...spellings].flatMap((spelling) => findWholeWords(output, spelling));
    return places.length === 1 ? [{ ...places[0], slot }] : [];
  });
  return replaceSpans(output, found, ({ slot }) => slotToken(slot)).text;
}
