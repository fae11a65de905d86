// BLEU (Papineni et al. 2002) under sacreBLEU's default settings.
import type { Metric } from "./metric.ts";
import { countNgrams, WHITE_SPACE } from "./ngrams.ts";

const ORDERS = [1, 2, 3, 4];

/** The tokenisation of mteval-v13a. */
function tokenize(text: string): string[] {
  const unescaped = text
    .replaceAll("<skipped>", "")
    .replace(/-\n(?=\s*\S)/g, "")
    .replaceAll("&quot;", '"')
    .replaceAll("&amp;", "&")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">");
  return ` ${unescaped} `
    .replace(/[!-&(-+/:-@[-`{-~]/g, " $& ")
    .replace(/(\D)([.,])/gu, "$1 $2 ")
    .replace(/([.,])(\D)/gu, " $1 $2")
    .replace(/(\d)-/g, "$1 - ")
    .split(WHITE_SPACE)
    .filter(Boolean);
}

export const bleu: Metric = {
  signature: "nrefs:1|case:mixed|eff:no|tok:13a|smooth:exp",

  /** The reference's length, then the proposed and the matching n-grams of each order. */
  statistics(hypothesis, { en }) {
    const [proposed, expected] = [tokenize(hypothesis), tokenize(en)];
    const counts = ORDERS.map((order) => countNgrams(proposed, expected, order));
    return [expected.length, ...counts.flatMap((count) => [count.hypothesis, count.matching])];
  },

  score([referenceLength, ...counts]) {
    const [length, matchingWords] = counts;
    if (matchingWords === 0) return 0;
    let logPrecision = 0;
    let smoothed = 1;
    for (const order of ORDERS) {
      const [proposed, matching] = counts.slice(2 * order - 2);
      if (proposed === 0) return 0;
      if (matching === 0) smoothed /= 2;
      logPrecision += Math.log((matching || smoothed) / proposed) / ORDERS.length;
    }
    return 100 * Math.exp(logPrecision + Math.min(0, 1 - referenceLength / length));
  },
};
