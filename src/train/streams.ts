/** Each use of randomness in a run has a stream of its own, so that resuming needs no generator's state. */
export const STREAMS = {
  weights: 0,
  vocabulary: 1,
  corpusOrder: 2,
  epochOrder: 3,
  pool: 4,
  batch: 5,
  noise: 6,
} as const;
