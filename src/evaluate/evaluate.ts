// Scores translations against a test set.
import type { Pair } from "../io/read-pairs.ts";
import { bleu } from "../metrics/bleu.ts";
import { chrf } from "../metrics/chrf.ts";
import { confidenceInterval, type Metric, sumStatistics } from "../metrics/metric.ts";
import { nameAccuracy } from "../metrics/name-accuracy.ts";
import type { Aligner } from "../models/aligner.ts";
import type { NameTable } from "../names/name-table.ts";
import { alignLabels, exactSpanCounts } from "./exact-spans.ts";

export interface Score {
  readonly score: number;
  /** 95%. */
  readonly interval: readonly [number, number];
  readonly signature: string;
}

export interface Output {
  readonly text: string;
  /** How koyu placed each name. Other translators' output has none. */
  readonly names?: readonly { readonly source: string; readonly method: string }[];
}

/** The name scores are there only if the test set labels names. */
export type Scores = Partial<Record<"bleu" | "chrf" | "nameAccuracy" | "swapRate" | "exactSpans", Score>>;

export function summarize(metric: Pick<Metric, "score" | "signature">, sentences: readonly number[][]): Score {
  const score = metric.score(sumStatistics(sentences));
  return { score, interval: confidenceInterval(metric, sentences), signature: metric.signature };
}

export function evaluate(pairs: readonly Pair[], outputs: readonly Output[]): Scores {
  const scoreOf = (metric: Metric): Score =>
    summarize(
      metric,
      pairs.map((pair, index) => metric.statistics(outputs[index].text, pair)),
    );
  const scores: Scores = { bleu: scoreOf(bleu), chrf: scoreOf(chrf) };
  if (pairs.every(({ names }) => names.length === 0)) return scores;
  scores.nameAccuracy = scoreOf(nameAccuracy);
  if (!outputs[0].names) return scores;
  // Takai et al.'s swap rate: the share of the labelled names that went through the known-word swap.
  const swapped = pairs.map(({ names }, index) => {
    const wasSwapped = (ja: string): boolean | undefined =>
      outputs[index].names?.some(({ source, method }) => source === ja && method === "swap");
    return [names.filter(({ ja }) => wasSwapped(ja)).length, names.length];
  });
  return { ...scores, swapRate: summarize({ ...nameAccuracy, signature: "method:swap" }, swapped) };
}

/** The aligner's score on the references. It does not depend on any output. */
export async function scoreExactSpans(aligner: Aligner, table: NameTable, pairs: readonly Pair[]): Promise<Score> {
  const counts = exactSpanCounts(pairs, await alignLabels(aligner, pairs, { table }));
  const signature = `aligner:${aligner.point ? "pointer" : "logs"}|spelling:own|on:reference`;
  return summarize({ ...nameAccuracy, signature }, counts);
}
