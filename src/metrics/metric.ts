// A corpus score is a function of statistics summed over sentences, which makes resampling cheap.
import type { Pair } from "../io/read-pairs.ts";
import { Random } from "../tensor/random.ts";

export interface Metric<Hypothesis = string, Reference = Pair> {
  readonly signature: string;
  statistics(hypothesis: Hypothesis, reference: Reference): number[];
  /** From 0 to 100. */
  score(totals: readonly number[]): number;
}

const RESAMPLES = 1000;

export function sumStatistics(sentences: readonly (readonly number[])[]): number[] {
  const totals = sentences[0].map(() => 0);
  for (const sentence of sentences) for (let i = 0; i < totals.length; i++) totals[i] += sentence[i];
  return totals;
}

/** The 95% interval by bootstrap resampling of sentences (Koehn 2004), seeded. */
export function confidenceInterval(
  metric: Pick<Metric, "score">,
  sentences: readonly (readonly number[])[],
): [number, number] {
  const random = new Random(0);
  const resample = (): number => metric.score(sumStatistics(sentences.map(() => random.pick(sentences))));
  const scores = Float64Array.from({ length: RESAMPLES }, resample).sort();
  return [scores[RESAMPLES / 40], scores[RESAMPLES - RESAMPLES / 40 - 1]];
}
