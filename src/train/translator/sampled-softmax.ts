// Scores a batch against a sample of the vocabulary (Jean et al. 2015), since the full softmax costs as much as the decoder.
import type { Random } from "../../tensor/random.ts";
import { decoderSide, type Example } from "./example.ts";

export interface Candidates {
  readonly ids: Int32Array;
  /** Minus the logarithm of each id's chance of being drawn. Added to the logits, it keeps the normaliser unbiased. */
  readonly corrections: Float32Array;
}

/** Draws the batch's own tokens and the first `head` ids, then later and so rarer ids with a chance of head / id. */
export function drawCandidates(
  examples: readonly Example[],
  vocabulary: number,
  head: number,
  random: Random,
): Candidates {
  const inBatch = new Set(examples.flatMap((example) => decoderSide(example).labels));
  const chance = (id: number): number => (id <= head || inBatch.has(id) ? 1 : head / id);
  const ids = Int32Array.from(Array(vocabulary).keys()).filter((id) => random.chance(chance(id)));
  return { ids, corrections: Float32Array.from(ids, (id) => -Math.log(chance(id))) };
}
