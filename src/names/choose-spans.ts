// Gives each name of a sentence the best span that no surer name takes, and says how sure that is.
import { overlap, type Span } from "../japanese/span.ts";
import { mentionsOf, type SpanQuestion, type SpanScores } from "./span-scores.ts";

export interface Alignment extends Span {
  /** From 0 to 1: how likely it is that the name is just here, and neither elsewhere nor missing. */
  readonly confidence: number;
  /** How likely it is that the translation holds the name anywhere. */
  readonly presence: number;
}

export function chooseSpans(question: SpanQuestion, scores: readonly SpanScores[]): (Alignment | undefined)[] {
  const { candidates } = question;
  const choices = new Map<number, { candidate: number; among: number[] }>();
  for (let free = [...candidates.keys()]; ; ) {
    let best = { name: -1, candidate: -1, score: -Infinity };
    for (const [name, own] of scores.entries())
      for (const candidate of choices.has(name) ? [] : free)
        if (own[candidate] > best.score) best = { name, candidate, score: own[candidate] };
    const { name, candidate } = best;
    if (name < 0) break;
    choices.set(name, { candidate, among: free });
    free = free.filter((other) => !overlap(candidates[other], candidates[candidate]));
  }

  return scores.map((own, name) => {
    const choice = choices.get(name);
    if (!choice) return undefined;
    // It does not matter which of a name's mentions got which of their spans.
    const twins = mentionsOf(question, name).flatMap((twin) =>
      twin === name ? [] : (choices.get(twin)?.candidate ?? []),
    );
    const rivals = choice.among.filter(
      (other) => !twins.some((taken) => overlap(candidates[taken], candidates[other])),
    );
    const score = own[choice.candidate];
    const ofSpans = rivals.reduce((sum, other) => sum + Math.exp(own[other] - score), 0);
    const total = ofSpans + Math.exp(-score);
    return { ...candidates[choice.candidate], confidence: 1 / total, presence: ofSpans / total };
  });
}
