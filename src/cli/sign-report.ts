// What `koyu sign` prints.
import type { Score } from "../evaluate/evaluate.ts";
import type { ShownGloss } from "../sign/motion/motion.ts";
import type { SignedLine } from "../sign/signed-line.ts";
import { SPAN_VERDICTS, type SpanVerdict } from "../sign/span-errors.ts";
import type { GlossScores } from "../sign/test-gloss-model.ts";

/** After a tab, each fingerspelled name and its letters in SignWriting. A letter that the table lacks stands for itself. */
export function withSignWriting({ text, signs }: SignedLine): string {
  const spelt = signs.flatMap(({ gloss, fingerspelling }) =>
    fingerspelling ? [`${gloss} ${fingerspelling.map(({ letter, swu }) => swu ?? letter).join(" ")}`] : [],
  );
  return [text, ...spelt].join("\t");
}

export function motionNotes(glosses: readonly ShownGloss[]): string[] {
  const distinct = [...new Map(glosses.map((shown) => [shown.gloss, shown])).values()];
  const spelt = distinct.filter(({ shown }) => shown === "fingerspelled").map(({ gloss }) => gloss);
  return [
    ...(spelt.length > 0 ? [`fingerspelled, for want of a clip: ${spelt.join(", ")}`] : []),
    ...distinct
      .filter(({ shown }) => shown === "missing")
      .map(({ gloss, reason }) => `${gloss} can't be shown: ${reason}`),
  ];
}

export const withInterval = ({ score, interval }: Score): string =>
  `${score.toFixed(1)} [${interval.map((bound) => bound.toFixed(1)).join(", ")}]`;

export function scoreLines({ plain, perSentence, general, spans }: GlossScores): string[] {
  const scores = {
    "BLEU, names not replaced": plain,
    "BLEU, names from each reference": perSentence,
    "BLEU, names from the dictionary": general,
    "Exact spans, %": spans?.exact,
  };
  const verdicts = Object.entries(spans?.verdicts ?? {}).map(
    ([kind, count]) => `  ${SPAN_VERDICTS[kind as SpanVerdict]}: ${count}`,
  );
  return [
    ...Object.entries(scores).flatMap(([name, score]) => (score ? `${name}: ${withInterval(score)}` : [])),
    ...verdicts,
    `BLEU's signature: ${plain.signature}`,
  ];
}
