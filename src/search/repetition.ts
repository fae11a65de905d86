// Keeps a weak model from going round in circles.

export interface RepetitionRules {
  /** Whether a phrase may come again at no cost. */
  readonly mayLoop?: boolean;
  /** If given, only these tokens may come again at once, where others would give "field field" or "art and art". */
  readonly mayEcho?: ReadonlySet<number>;
}

/** In nats. */
const LOOP_COST = 1;
/** In nats, of repeating the last token and the one before it. */
const ECHO_COSTS = [2, 1];
const MOST_LOOPS = 2;

/** What it costs to follow `tokens` with `next`. A trigram costs something to repeat, and too much to use a third time. */
export function repetitionCost(tokens: readonly number[], next: number, { mayLoop, mayEcho }: RepetitionRules): number {
  if (mayLoop) return 0;
  const last = tokens.length - 1;
  let loops = 0;
  for (let at = 2; at <= last; at++) {
    if (tokens[at] === next && tokens[at - 1] === tokens[last] && tokens[at - 2] === tokens[last - 1]) loops++;
  }
  if (loops >= MOST_LOOPS) return Infinity;
  const echo = mayEcho?.has(next) === false && ECHO_COSTS.find((_, back) => tokens[last - back] === next);
  return loops * LOOP_COST + (echo || 0);
}

const STUTTER = /\b(([a-z]+)(?:\W+\2\b){3})(?:\W+\2\b)+/gi;
/** Not an abbreviation's dot and a full stop, nor part of 1..10, ../docs or .NET. */
const DOTS = /(?<!\.[a-z]) ?\.(?: ?\.)+(?![\w/.])/gi;

/**
 * Punctuation and capitals let one word go on past the trigram rule: "No, no no, no... no". It is cut off after four.
 * Where a model writes an ellipsis a dot at a time, the same rule may have cut it short.
 */
export const mendRepeats = (text: string): string => text.replace(STUTTER, "$1").replace(DOTS, "...");
