// Which items each epoch holds, and in what order. It depends only on the seed and the epoch's number.
import { Random } from "../tensor/random.ts";
import { STREAMS } from "./streams.ts";

export interface Corpus<Item> {
  readonly items: readonly Item[];
  readonly passes: number;
}

export const itemsPerEpoch = ({ items, passes }: Corpus<unknown>): number => Math.ceil(items.length * passes);

/** A corpus with less than a pass an epoch goes on where the epoch before left it. */
export function epochItems<Item>(corpora: readonly Corpus<Item>[], seed: number, epoch: number): Item[] {
  const mixed = corpora.flatMap((corpus, index) => {
    const order = new Random(seed, STREAMS.corpusOrder, index).shuffled(corpus.items);
    const count = itemsPerEpoch(corpus);
    return Array.from({ length: count }, (_, i) => order[(epoch * count + i) % order.length]);
  });
  return new Random(seed, STREAMS.epochOrder, epoch).shuffled(mixed);
}
