// The measurements of Miyazaki et al. (section 5) for one model: BLEU before and after its names are replaced, and exact spans.
import type { Engine, NameModels } from "../engines/engine.ts";
import { type Score, summarize } from "../evaluate/evaluate.ts";
import { alignLabels, exactSpanCounts } from "../evaluate/exact-spans.ts";
import type { Pair } from "../io/read-pairs.ts";
import { fold } from "../japanese/fold.ts";
import { nameAccuracy } from "../metrics/name-accuracy.ts";
import type { AlignOptions } from "../names/align.ts";
import type { SpanRule } from "../names/target-spans.ts";
import { linkedNames } from "../train/translator/placeholder-pair.ts";
import { type SignMethod, translateAndLocate, withNames } from "./place-names.ts";
import type { SignRules } from "./sign-rules.ts";
import { judgeSpan, SPAN_VERDICTS, type SpanVerdict } from "./span-errors.ts";

/** How a dictionary writes a name of the test set, if it can. */
export type Dictionary = (name: { source: string; target: string; class: string }) => string | undefined;

/** As in the paper: what the sentence's own reference has. */
export const PER_SENTENCE: Dictionary = ({ target }) => target;

function labelled(pair: Pair) {
  const text = fold(pair.ja);
  return { text, names: linkedNames(pair).map((name) => ({ ...name, source: text.slice(name.start, name.end) })) };
}

/** The test set's translations: as the model wrote them, and with the labelled names from each dictionary. */
export async function translateTestSet(
  model: Engine & NameModels,
  pairs: readonly Pair[],
  method: SignMethod,
  dictionaries: readonly Dictionary[],
  options: AlignOptions,
): Promise<{ plain: string[]; replaced: string[][] }> {
  const sentences = pairs.map(labelled);
  const located = await translateAndLocate(model, sentences, method, options);
  return {
    plain: located.map(({ text }) => text),
    replaced: dictionaries.map((dictionary) =>
      located.map((output, index) => withNames(output, sentences[index].names.map(dictionary))),
    ),
  };
}

export interface SpanReport {
  readonly exact: Score;
  readonly verdicts: Readonly<Record<SpanVerdict, number>>;
}

/** Aligns each labelled name with its reference translation. */
export async function scoreSpans(
  { aligner }: NameModels,
  pairs: readonly Pair[],
  options: AlignOptions & { rule: SpanRule },
  rules: SignRules,
): Promise<SpanReport> {
  const found = await alignLabels(aligner, pairs, { form: "logs", ...options });
  const judged = pairs.flatMap(({ names }, index) =>
    names.map(({ en }, name) => judgeSpan(found[index][name], en, options.rule.word, rules)),
  );
  const counts = Object.keys(SPAN_VERDICTS).map((kind) => [kind, judged.filter((verdict) => verdict === kind).length]);
  return {
    exact: summarize({ ...nameAccuracy, signature: "exact-span" }, exactSpanCounts(pairs, found)),
    verdicts: Object.fromEntries(counts),
  };
}
