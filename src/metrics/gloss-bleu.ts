// BLEU over glosses, as sacreBLEU gives it with no tokenisation.
import { bleu } from "./bleu.ts";
import type { Metric } from "./metric.ts";

/** In hexadecimal, a gloss has no punctuation for BLEU's tokeniser to split at. */
const unsplittable = (glosses: string): string =>
  glosses.replace(/\S+/g, (gloss) => Buffer.from(gloss).toString("hex"));

export const glossBleu: Metric = {
  signature: bleu.signature.replace("tok:13a", "tok:none"),
  statistics: (hypothesis, pair) => bleu.statistics(unsplittable(hypothesis), { ...pair, en: unsplittable(pair.en) }),
  score: bleu.score,
};
