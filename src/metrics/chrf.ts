// chrF (Popović 2015) under sacreBLEU's default settings.
import type { Metric } from "./metric.ts";
import { countNgrams, WHITE_SPACE } from "./ngrams.ts";

const ORDERS = [1, 2, 3, 4, 5, 6];
const BETA = 2;

export const chrf: Metric = {
  signature: "nrefs:1|case:mixed|eff:yes|nc:6|nw:0|space:no",

  /** The proposed, expected and matching n-grams of each order. */
  statistics(hypothesis, { en }) {
    const [proposed, expected] = [hypothesis, en].map((text) => [...text.replace(WHITE_SPACE, "")]);
    return ORDERS.flatMap((order) => {
      const counts = countNgrams(proposed, expected, order);
      // An order that is longer than the reference is not held against the hypothesis.
      return [counts.reference > 0 ? counts.hypothesis : 0, counts.reference, counts.matching];
    });
  },

  score(totals) {
    const orders = ORDERS.map((order) => totals.slice(3 * order - 3, 3 * order)).filter(([proposed]) => proposed > 0);
    const [precision, recall] = [0, 1].map((side) =>
      orders.reduce((sum, counts) => sum + counts[2] / counts[side] / orders.length, 0),
    );
    return precision + recall > 0 ? (100 * (1 + BETA ** 2) * precision * recall) / (BETA ** 2 * precision + recall) : 0;
  },
};
