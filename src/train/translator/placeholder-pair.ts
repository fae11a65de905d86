// A sentence pair for the Placeholders baseline: each name that both sides hold becomes a token for its class.
import type { Pair } from "../../io/read-pairs.ts";
import { fold } from "../../japanese/fold.ts";
import { replaceSpans, withoutOverlaps } from "../../japanese/span.ts";
import { DEFAULT_CLASSES } from "../../names/classes.ts";
import { nameSpans } from "../../names/find-fixed-spans.ts";
import { guessedClass, labelledClass } from "../../names/name-class.ts";
import { placeholdersFor } from "../../names/placeholder.ts";
import { linkSpans } from "./slot-pair.ts";

export function placeholderPair({ ja, en, names }: Pair): Pair {
  const text = fold(ja);
  const links = linkSpans(withoutOverlaps(nameSpans(text, names), text.length), en).sort(
    (a, b) => a.span.start - b.span.start,
  );
  const spans = links.map(({ span }) => {
    const name = text.slice(span.start, span.end);
    const label = names.find((listed) => fold(listed.ja) === name)?.class;
    return { ...span, class: labelledClass(label, DEFAULT_CLASSES) ?? guessedClass(name, text.slice(span.end)) };
  });
  const tokens = placeholdersFor(spans) as string[];
  const token = (_: unknown, index: number): string => tokens[index];
  return {
    ja: replaceSpans(text, spans, token).text,
    en: replaceSpans(
      en,
      links.map(({ place }) => place),
      token,
    ).text,
    names: [],
  };
}
