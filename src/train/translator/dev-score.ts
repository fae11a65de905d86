// BLEU of a model folder on the dev set, with its names in slots if it is trained on those.
import { createLocalEngine } from "../../engines/local/local-engine.ts";
import type { Pair } from "../../io/read-pairs.ts";
import { fold } from "../../japanese/fold.ts";
import { bleu } from "../../metrics/bleu.ts";
import { glossBleu } from "../../metrics/gloss-bleu.ts";
import { sumStatistics } from "../../metrics/metric.ts";
import { SLOT_COUNT } from "../../models/special-tokens.ts";
import { DEFAULT_CLASSES } from "../../names/classes.ts";
import { findFixedSpans, nameSpans } from "../../names/find-fixed-spans.ts";
import { translateSentences } from "../../names/place.ts";
import type { TranslatorTraining } from "../config.ts";

export async function devScore(
  model: string,
  pairs: readonly Pair[],
  threads: number,
  { beam, method, target }: Pick<TranslatorTraining, "beam" | "method" | "target">,
): Promise<number> {
  const sentences = pairs.map(({ ja, names }) => {
    const text = fold(ja);
    return { text, spans: method === "slot" ? findFixedSpans(text, nameSpans(text, names)).slice(0, SLOT_COUNT) : [] };
  });
  const metric = target === "gloss" ? glossBleu : bleu;
  const engine = await createLocalEngine({ model, beam, threads, precision: "int8" });
  try {
    const placed = await translateSentences(sentences, { engine, method: "slot", classes: DEFAULT_CLASSES });
    return metric.score(sumStatistics(placed.map(({ text }, index) => metric.statistics(text, pairs[index]))));
  } finally {
    await engine.close();
  }
}
