// What the main thread sends to a worker.
import type { MarkedSource } from "../../models/source-tokenizer.ts";
import type { SearchHabits } from "../../search/beam-search.ts";
import type { Phrase } from "../../search/constraints.ts";

export interface Sentence extends MarkedSource {
  /** The slots' tokens. */
  readonly slots: readonly number[];
  /** If given, search is constrained to hold these and the slots. */
  readonly forced?: readonly Phrase[];
  readonly habits?: SearchHabits;
  readonly branch?: Float32Array;
}

export interface Batch<S = Sentence> {
  readonly sentences: readonly S[];
  readonly sourceLength: number;
  readonly beam: number;
}

/** Beams × source tokens in a batch. Beyond this, its caches outgrow the processor's. */
const BATCH_SIZE = 2048;
const MOST_ROWS = 96;

const paddedLength = (length: number): number => {
  const unit = length <= 32 ? 4 : 8;
  return Math.ceil(length / unit) * unit;
};

/**
 * Floating-point sums depend on how much padding they run over. So a sentence's padding follows from its own length, and it
 * shares a batch only with sentences of the same shape. The longest come first, which lets workers finish together.
 */
export function makeBatches<S extends { ids: readonly number[] }>(
  sentences: readonly S[],
  beamOf: (sentence: S) => number,
  pads = true,
): { batch: Batch<S>; indices: number[] }[] {
  const shapes = new Map<string, { sourceLength: number; beam: number; indices: number[] }>();
  for (const [index, sentence] of sentences.entries()) {
    const { length } = sentence.ids;
    const shape = { sourceLength: pads ? paddedLength(length) : length, beam: beamOf(sentence) };
    const key = `${shape.sourceLength} ${shape.beam}`;
    shapes.get(key)?.indices.push(index) ?? shapes.set(key, { ...shape, indices: [index] });
  }
  return [...shapes.values()]
    .sort((a, b) => b.sourceLength - a.sourceLength)
    .flatMap(({ indices: all, ...shape }) => {
      const rows = Math.min(MOST_ROWS, BATCH_SIZE / shape.sourceLength);
      const count = Math.ceil(all.length / Math.ceil(rows / shape.beam));
      return Array.from({ length: count }, (_, part) => {
        const indices = all.slice((part * all.length) / count, ((part + 1) * all.length) / count);
        return { batch: { ...shape, sentences: indices.map((index) => sentences[index]) }, indices };
      });
    });
}
