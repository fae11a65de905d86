// Scores spans with any translation model, by equation 2 of Miyazaki et al. (section 3.2). Its two terms are how likely the
// span is as a translation of the name alone, and how likely the rest is as a translation of the rest.
import type { Span } from "../japanese/span.ts";
import type { Aligner, LikelihoodRequest } from "../models/aligner.ts";
import { mentionsOf, type SpanQuestion, type SpanScores } from "./span-scores.ts";

/** Each takes the logarithms of the two geometric means. */
export const EQUATION_FORMS = {
  printed: (span: number, rest: number): number => Math.exp(span) - Math.exp(rest),
  added: (span: number, rest: number): number => Math.exp(span) + Math.exp(rest),
  logs: (span: number, rest: number): number => span + rest,
};

export type EquationForm = keyof typeof EQUATION_FORMS;

export interface LikelihoodOptions {
  readonly form: EquationForm;
  /** The second term costs far more than the first, and is computed only for this many of the best by the first. */
  readonly finalists: number;
}

/** A name that the translation dropped competes as a span of this mean log-probability. */
const DROPPED = -4;
/** Turns a difference of means into log-odds. */
const SHARPNESS = 3;
/** What a span that is spelt just like the name gains, in nats. */
const LIKENESS_WEIGHT = 18;

const without = (text: string, { start, end }: Span): string =>
  (text.slice(0, start) + text.slice(end)).replace(/ {2,}/g, " ").trim();

/** For each question, the scores of each name. */
export async function likelihoodScores(
  aligner: Aligner,
  questions: readonly SpanQuestion[],
  { form, finalists }: LikelihoodOptions,
  signal?: AbortSignal,
): Promise<SpanScores[][]> {
  const combine = EQUATION_FORMS[form];
  const names = questions.flatMap((question) =>
    question.names.map((name, index) => ({
      ...question,
      name,
      likeness: question.likeness[index],
      places: finalists * mentionsOf(question, index).length,
    })),
  );
  const ofSpans = await aligner.likelihoods(
    names.map(({ source, target, name, candidates }) => ({
      source: source.slice(name.start, name.end),
      targets: candidates.map(({ start, end }) => target.slice(start, end)),
    })),
    signal,
  );
  const scoreOf = (name: number, candidate: number, rest: number): number =>
    SHARPNESS * combine(ofSpans[name][candidate], rest) + LIKENESS_WEIGHT * names[name].likeness[candidate];
  const chosen = names.map(({ candidates, places }, name) =>
    [...candidates.keys()].sort((a, b) => scoreOf(name, b, 0) - scoreOf(name, a, 0)).slice(0, places),
  );
  const ofRests = await aligner.likelihoods(
    names.map(
      ({ source, target, name, candidates }, index): LikelihoodRequest => ({
        source: without(source, name),
        targets: [target, ...chosen[index].map((candidate) => without(target, candidates[candidate]))],
      }),
    ),
    signal,
  );
  const scores = names.map(({ candidates }, name) => {
    const [whole, ...rests] = ofRests[name];
    const own = candidates.map(() => -Infinity);
    for (const [at, candidate] of chosen[name].entries())
      own[candidate] = scoreOf(name, candidate, rests[at]) - SHARPNESS * combine(DROPPED, whole);
    return own;
  });
  return questions.map((question) => scores.splice(0, question.names.length));
}
