// The target pieces that search considers for a sentence. Scoring only those saves most of the output layer.
import type { Tensor } from "../tensor/tensor.ts";
import { PAD } from "./special-tokens.ts";

export type Shortlist = {
  /** All ordinary target pieces, the most frequent first. */
  readonly common: Tensor<"uint16">;
  /** [source pieces, ranks]: what each source piece is likeliest to need beyond `ALWAYS_LISTED`. PAD ends a row. */
  readonly related: Tensor<"uint16">;
};

/** How many of the most frequent pieces every sentence gets. */
export const ALWAYS_LISTED = 256;
const PER_SOURCE_TOKEN = 32;

/** How many pieces to list for sources padded to `sourceLength`. */
export function shortlistSize({ common }: Shortlist, sourceLength: number): number {
  // Every list also holds the end.
  return Math.min(common.data.length + 1, ALWAYS_LISTED + PER_SOURCE_TOKEN * sourceLength);
}

/** Exactly `size` pieces, beginning with `first`. */
export function listPieces(
  { common, related }: Shortlist,
  source: readonly number[],
  first: readonly number[],
  size: number,
): number[] {
  const listed = new Set(first);
  const list = (piece: number): unknown => piece !== PAD && listed.size < size && listed.add(piece);
  for (const piece of common.data.subarray(0, ALWAYS_LISTED)) list(piece);
  const ranks = related.dims[1];
  for (let rank = 0; rank < ranks && listed.size < size; rank++)
    for (const id of source) list(related.data[id * ranks + rank]);
  for (let rank = ALWAYS_LISTED; rank < common.data.length && listed.size < size; rank++) list(common.data[rank]);
  return [...listed];
}
