// A sentence pair for the Placeholders baseline: each name that both sides hold becomes a token for its class.
import type { Pair } from "../../io/read-pairs.ts";
import { fold } from "../../japanese/fold.ts";
import { replaceSpans, type Span, withoutOverlaps } from "../../japanese/span.ts";
import { DEFAULT_CLASSES } from "../../names/classes.ts";
import { nameSpans } from "../../names/find-fixed-spans.ts";
import type { FixedSpan } from "../../names/fixed-span.ts";
import { guessedClass, labelledClass } from "../../names/name-class.ts";
import { placeholdersFor } from "../../names/placeholder.ts";
import { linkSpans } from "./slot-pair.ts";

export interface LinkedName extends FixedSpan {
  readonly class: string;
  /** In the translation. */
  readonly place: Span;
}

/** The pair's listed names that both sides hold, as spans of the folded source, in its order. */
export function linkedNames({ ja, en, names }: Pair): LinkedName[] {
  const text = fold(ja);
  const links = linkSpans(withoutOverlaps(nameSpans(text, names), text.length), en);
  return links
    .sort((a, b) => a.span.start - b.span.start)
    .map(({ span, place }) => {
      const name = text.slice(span.start, span.end);
      const label = names.find((listed) => fold(listed.ja) === name)?.class;
      return {
        ...span,
        place,
        class: labelledClass(label, DEFAULT_CLASSES) ?? guessedClass(name, text.slice(span.end)) ?? "other",
      };
    });
}

export function placeholderPair(pair: Pair): Pair {
  const names = linkedNames(pair);
  const tokens = placeholdersFor(names) as string[];
  const withTokens = (text: string, spans: readonly Span[]): string =>
    replaceSpans(text, spans, (_, index) => tokens[index]).text;
  return {
    ja: withTokens(fold(pair.ja), names),
    en: withTokens(
      pair.en,
      names.map(({ place }) => place),
    ),
    names: [],
  };
}
