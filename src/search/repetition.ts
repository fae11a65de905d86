// Keeps a weak model from going round in circles.

/** In nats. */
const PENALTY = 1;
const MOST_REPEATS = 2;

/** What it costs to follow `tokens` with `next`: something to repeat a trigram, and too much to use it a third time. */
export function repetitionCost(tokens: readonly number[], next: number): number {
  const last = tokens.length - 1;
  let repeats = 0;
  for (let at = 2; at <= last; at++) {
    if (tokens[at] === next && tokens[at - 1] === tokens[last] && tokens[at - 2] === tokens[last - 1]) repeats++;
  }
  return repeats < MOST_REPEATS ? repeats * PENALTY : Infinity;
}

/** Punctuation and capitals let one word go on past the trigram rule: "No, no no, no... no". It is cut off after four. */
export const limitStutter = (text: string): string => text.replace(/\b(([a-z]+)(?:\W+\2\b){3})(?:\W+\2\b)+/gi, "$1");
