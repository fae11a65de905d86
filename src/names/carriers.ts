// How each fixed span of a sentence travels through one attempt at translating it, and how it is recognised afterwards.
import { capitalize } from "../japanese/capitalize.ts";
import { replaceSpans, type Span, spanOf } from "../japanese/span.ts";
import type { TranslationRequest } from "../models/source-tokenizer.ts";
import { slotToken } from "../models/special-tokens.ts";
import type { NameClasses } from "./classes.ts";
import { type FixedSpan, slotSource } from "./fixed-span.ts";
import { placeholdersFor } from "./placeholder.ts";
import { knownNamesFor } from "./swap.ts";
import { findWholeWords } from "./whole-words.ts";

export type PlacementMethod = "slot" | "swap" | "align" | "placeholder";

export interface Carrier {
  /** An engine without slots gets code as a `token`, and a `copy` of the English of numbers and foreign words. */
  readonly method: PlacementMethod | "token" | "copy";
  /** What the engine reads in the span's place. */
  readonly standIn?: string;
  /** What that should come out as. */
  readonly expected?: string;
  /** Finds a token, with the space that a translator puts inside a pair of tags. */
  readonly pattern?: RegExp;
}

export interface CarrierOptions {
  readonly classes: NameClasses;
  readonly hasSlots: boolean;
  /** Spans that an earlier attempt lost or altered. */
  readonly lost: ReadonlySet<FixedSpan>;
}

/** Translators copy what looks like a model number. The closing letter keeps it whole beside digits. */
function tokenFor({ target }: FixedSpan, index: number): Carrier {
  const token = `X${index + 1}Q`;
  const [closes, opens] = [/^<\//.test(target), /^<(?!br|img)\w.*(?<!\/)>$/.test(target)];
  const pattern = new RegExp(`${closes ? " ?" : ""}${token}${opens ? " ?" : ""}`, "gi");
  return { method: "token", standIn: token, expected: token, pattern };
}

export function carriersFor(
  text: string,
  spans: readonly FixedSpan[],
  method: PlacementMethod,
  { classes, hasSlots, lost }: CarrierOptions,
): Carrier[] {
  const known = method === "swap" ? knownNamesFor(text, spans, classes) : [];
  const placeholders = method === "placeholder" ? placeholdersFor(spans) : [];
  return spans.map((span, index): Carrier => {
    const [standIn, expected] = known[index] ?? [placeholders[index], placeholders[index]];
    if (standIn) return { method, standIn, expected };
    if (span.kind === "name" && (method === "align" || !hasSlots)) return { method: "align" };
    if (hasSlots) return { method: "slot", standIn: span.standIn };
    if (span.standIn || lost.has(span)) return tokenFor(span, index);
    return { method: "copy", standIn: span.target };
  });
}

export function requestFor(
  text: string,
  spans: readonly FixedSpan[],
  carriers: readonly Carrier[],
): TranslationRequest {
  const source = slotSource(
    text,
    spans.map((span, index) => ({ ...span, standIn: carriers[index].standIn })),
  );
  const terms = spans.flatMap(({ start, end, target }, index): [string, string][] => {
    const { method, standIn = text.slice(start, end), expected = target } = carriers[index];
    return method === "slot" || method === "copy" ? [] : [[standIn, expected]];
  });
  return {
    text: source.text,
    slots: source.slots.filter(({ slot }) => carriers[slot].method === "slot"),
    ...(terms.length > 0 && { terms }),
  };
}

function placesOf(output: string, { method, expected = "", pattern }: Carrier): Span[] {
  if (pattern) return Array.from(output.matchAll(pattern), spanOf);
  const cased =
    method === "swap" ? [capitalize(expected), capitalize(expected.toLowerCase()), expected.toUpperCase()] : [];
  return [...new Set([expected, ...cased])].flatMap((spelling) => findWholeWords(output, spelling));
}

/** Turns each stand-in that came out exactly once into its span's slot. */
export function markStandIns(output: string, carriers: readonly Carrier[]): string {
  // Tokens go first, since they may be glued to a name as its tags were.
  const standIns = [...carriers.entries()]
    .filter(([, { expected }]) => expected)
    .sort(([, a], [, b]) => Number(b.method === "token") - Number(a.method === "token"));
  return standIns.reduce((text, [slot, carrier]) => {
    const places = placesOf(text, carrier);
    return places.length === 1 ? replaceSpans(text, places, () => slotToken(slot)).text : text;
  }, output);
}
