// Scores spans with a model that was trained to say which marked name each piece of a translation belongs to.
import { overlap } from "../japanese/span.ts";
import { type Aligner, POINTER_COLUMNS, type Pointing } from "../models/aligner.ts";
import { SLOT_COUNT } from "../models/special-tokens.ts";
import { mentionsOf, type SpanQuestion, type SpanScores } from "./span-scores.ts";

/** What a span that is spelt just like the name gains, in nats. */
const LIKENESS_WEIGHT = 6;
/** No piece counts for more than this, so that none outvotes all the other evidence. */
const SUREST = 8;

function logOdds(probability: number): number {
  return Math.max(-SUREST, Math.min(SUREST, Math.log(probability / Math.max(0, 1 - probability))));
}

function scoresOf(question: SpanQuestion, name: number, { pieces, logProbabilities }: Pointing): SpanScores {
  // The model may take one mention of a name for another, so their slots count together.
  const columns = mentionsOf(question, name)
    .filter((mention) => Math.floor(mention / SLOT_COUNT) === Math.floor(name / SLOT_COUNT))
    .map((mention) => 1 + (mention % SLOT_COUNT));
  const odds = pieces.map((_, piece) =>
    logOdds(columns.reduce((sum, column) => sum + Math.exp(logProbabilities[piece * POINTER_COLUMNS + column]), 0)),
  );
  const readTo = pieces.at(-1)?.end ?? 0;
  return question.candidates.map((span, index) =>
    span.end > readTo
      ? -Infinity
      : pieces.reduce(
          (sum, piece, at) => (overlap(piece, span) ? sum + odds[at] : sum),
          LIKENESS_WEIGHT * question.likeness[name][index],
        ),
  );
}

/** For each question, the scores of each name. One reading serves as many names as there are slots. */
export async function pointerScores(
  point: NonNullable<Aligner["point"]>,
  questions: readonly SpanQuestion[],
  signal?: AbortSignal,
): Promise<SpanScores[][]> {
  const readings = questions.map(({ source, target, names }) =>
    Array.from({ length: Math.ceil(names.length / SLOT_COUNT) }, (_, reading) => {
      const marked = names.slice(reading * SLOT_COUNT, (reading + 1) * SLOT_COUNT);
      return { source: { text: source, slots: marked.map(({ start, end }, slot) => ({ start, end, slot })) }, target };
    }),
  );
  const pointings = await point(readings.flat(), signal);
  return questions.map((question, index) => {
    const own = pointings.splice(0, readings[index].length);
    return question.names.map((_, name) => scoresOf(question, name, own[Math.floor(name / SLOT_COUNT)]));
  });
}
