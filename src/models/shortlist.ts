// The target pieces that search considers for a sentence. Scoring only those saves most of the output layer.
import type { Tensor } from "../tensor/tensor.ts";
import { PAD, RESERVED_TOKENS } from "./special-tokens.ts";

export type Shortlist = {
  /** All ordinary target pieces, the most frequent first. */
  readonly common: Tensor<"uint16">;
  /** [source pieces, ranks]: what each source piece is likeliest to need beyond `ALWAYS_LISTED`. PAD ends a row. */
  readonly related: Tensor<"uint16">;
};

/** How many of the most frequent pieces every sentence gets. */
export const ALWAYS_LISTED = 256;
/** Shorter lists lack a piece that search wants often enough to cost BLEU. */
const SHORTEST_LIST = 384;
const PER_SOURCE_TOKEN = 32;

/** How many pieces to list for sources padded to `sourceLength`. */
export function shortlistSize({ common }: Shortlist, sourceLength: number): number {
  // Every list also holds the end.
  return Math.min(common.data.length + 1, SHORTEST_LIST + PER_SOURCE_TOKEN * sourceLength);
}

/** Exactly `size` pieces, beginning with `first`. */
export function listPieces(
  { common, related }: Shortlist,
  source: readonly number[],
  first: readonly number[],
  size: number,
): number[] {
  const listed = [...first];
  const isListed = new Uint8Array(RESERVED_TOKENS.length + common.data.length);
  for (const piece of [PAD, ...first]) isListed[piece] = 1;
  function list(piece: number): void {
    if (listed.length >= size || isListed[piece]) return;
    isListed[piece] = 1;
    listed.push(piece);
  }
  for (const piece of common.data.subarray(0, ALWAYS_LISTED)) list(piece);
  const ranks = related.dims[1];
  for (let rank = 0; rank < ranks; rank++) for (const id of source) list(related.data[id * ranks + rank]);
  for (let rank = ALWAYS_LISTED; rank < common.data.length && listed.length < size; rank++) list(common.data[rank]);
  return listed;
}
