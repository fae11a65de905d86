// Which sentence pairs each epoch holds, and in what order. It depends only on the seed and the epoch's number.
import { type Pair, readPairs } from "../io/read-pairs.ts";
import { Random } from "../tensor/random.ts";
import type { TrainingConfig } from "./config.ts";
import { STREAMS } from "./streams.ts";

export interface MixedPair {
  readonly pair: Pair;
  readonly slotRate: number;
}

export interface Corpus {
  readonly pairs: readonly Pair[];
  readonly passes: number;
  readonly slotRate: number;
}

export function readCorpora({ train }: TrainingConfig): Promise<Corpus[]> {
  return Promise.all(train.map(async ({ path, ...use }) => ({ pairs: await readPairs(path), ...use })));
}

/** A corpus with less than a pass an epoch goes on where the epoch before left it. */
export function epochPairs(corpora: readonly Corpus[], seed: number, epoch: number): MixedPair[] {
  const mixed = corpora.flatMap(({ pairs, passes, slotRate }, index) => {
    const order = new Random(seed, STREAMS.corpusOrder, index).shuffled(pairs);
    const count = Math.ceil(pairs.length * passes);
    return Array.from({ length: count }, (_, i) => ({ pair: order[(epoch * count + i) % order.length], slotRate }));
  });
  return new Random(seed, STREAMS.epochOrder, epoch).shuffled(mixed);
}
