import fc from "fast-check";
import { expect, it } from "vitest";
import { bleu } from "../../src/metrics/bleu.ts";
import { chrf } from "../../src/metrics/chrf.ts";
import { sumStatistics } from "../../src/metrics/metric.ts";
import { oracle } from "./oracle.ts";

it("scores as sacrebleu does", () => {
  const unit = fc.constantFrom(
    "the ",
    "the ",
    "cat ",
    "sat ",
    "A",
    "3",
    "1,000",
    ..." .,-'\"($é犬𠮷\u00a0\u3000\ufeff\t\x1c",
    "&amp;",
    "&quot;",
    "<skipped>",
  );
  const text = fc.string({ unit, maxLength: 14, size: "max" });
  const pair = fc.tuple(text, text, text).map(([shared, own, other]) => [shared + own, other + shared]);
  const corpora = fc.sample(fc.array(pair, { minLength: 1, maxLength: 5 }), 1000);
  for (const [index, expected] of oracle("scores", { corpora }).entries()) {
    const ours = [bleu, chrf].map((metric) =>
      metric.score(sumStatistics(corpora[index].map(([hypothesis, en]) => metric.statistics(hypothesis, { en })))),
    );
    expect(ours, JSON.stringify(corpora[index])).toEqual(expected.map((score) => expect.closeTo(score, 9)));
  }
});
