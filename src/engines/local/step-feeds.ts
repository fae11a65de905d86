// Turns the state of a batch's searches into inputs of the step graph.
import { HIDDEN } from "../../models/attention.ts";
import type { Hypothesis } from "../../search/beam-search.ts";
import type { Feeds } from "../../tensor/session.ts";
import { floats, ints, type Tensor } from "../../tensor/tensor.ts";
import { roomAt } from "./past-cache.ts";

/** [lists, places], padded to the longest list. */
export function listsFeed(lists: readonly number[][]): Tensor<"int32"> {
  const size = Math.max(...lists.map((places) => places.length));
  const feed = ints([lists.length, size]);
  for (const [row, places] of lists.entries()) feed.data.set(places, row * size);
  return feed;
}

/** The union of the sentences' shortlists, and where each sentence's pieces stand in it. */
export function shortlistFeeds(
  lists: readonly number[][],
  vocabulary: number,
): Record<"batchPieces" | "listedColumns", Tensor<"int32">> {
  const union: number[] = [];
  const columnOf = new Int32Array(vocabulary).fill(-1);
  const listedColumns = listsFeed(lists);
  for (let at = 0; at < listedColumns.data.length; at++) {
    const piece = listedColumns.data[at];
    if (columnOf[piece] < 0) columnOf[piece] = union.push(piece) - 1;
    listedColumns.data[at] = columnOf[piece];
  }
  return { batchPieces: ints([union.length], Int32Array.from(union)), listedColumns };
}

/** Of this step's tokens, each beam sees only its own. */
export function ownBeamMask(beam: number): Tensor {
  const mask = new Float32Array(beam * beam).map((_, index) => (index % (beam + 1) === 0 ? 0 : HIDDEN));
  return floats([beam, beam], mask);
}

export interface Searching {
  /** Its place among the sentences that the batch began with. */
  readonly index: number;
  readonly search: { readonly beams: readonly Hypothesis[] };
}

/** Only attention has room for `beam` hypotheses of each sentence. The other layers run on the living ones alone. */
export function beamFeeds(
  sentences: readonly Searching[],
  { beam, heads, start }: { beam: number; heads: number; start: number },
  step: number,
): Feeds {
  const entries = roomAt(step) * beam;
  const rows = sentences.reduce((count, { search }) => count + search.beams.length, 0);
  const [lastTokens, sentenceOfRow] = [ints([rows]), ints([rows])];
  const [spread, collect] = [ints([sentences.length, heads, beam]), ints([rows, heads])];
  const pastMask = floats([sentences.length, 1, beam, entries]);
  pastMask.data.fill(HIDDEN);
  let row = 0;
  for (const [sentence, { index, search }] of sentences.entries()) {
    for (const [place, { tokens, ancestry }] of search.beams.entries()) {
      lastTokens.data[row] = tokens.at(-1) ?? start;
      sentenceOfRow.data[row] = index;
      for (let head = 0; head < heads; head++) {
        const padded = (sentence * heads + head) * beam + place;
        spread.data[padded] = row * heads + head;
        collect.data[row * heads + head] = padded;
      }
      for (let earlier = 0; earlier < step; earlier++)
        pastMask.data[(sentence * beam + place) * entries + earlier * beam + ancestry[earlier]] = 0;
      row++;
    }
  }
  return { lastTokens, sentenceOfRow, spread, collect, pastMask, position: ints([1], Int32Array.of(step)) };
}
