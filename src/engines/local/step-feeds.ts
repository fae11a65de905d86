// Turns the state of a batch's searches into inputs of the step graph.
import { HIDDEN } from "../../models/attention.ts";
import type { Hypothesis } from "../../search/beam-search.ts";
import type { Feeds } from "../../tensor/session.ts";
import { floats, ints, type Tensor } from "../../tensor/tensor.ts";
import { roomAt } from "./past-cache.ts";

/** The union of the sentences' shortlists, and where each sentence's pieces stand in it, once for each beam. */
export function shortlistFeeds(
  lists: readonly number[][],
  beam: number,
): Record<"batchPieces" | "listedColumns", Tensor<"int32">> {
  const columns = new Map<number, number>();
  const size = lists[0].length;
  const listedColumns = ints([lists.length, beam, size]);
  for (const [row, pieces] of lists.entries()) {
    const start = row * beam * size;
    for (let place = 0; place < size; place++) {
      if (!columns.has(pieces[place])) columns.set(pieces[place], columns.size);
      listedColumns.data[start + place] = columns.get(pieces[place]) as number;
    }
    for (let copy = 1; copy < beam; copy++) listedColumns.data.copyWithin(start + copy * size, start, start + size);
  }
  return { batchPieces: ints([columns.size], Int32Array.from(columns.keys())), listedColumns };
}

/** [sentences, beams, places]: each sentence's places, padded to the longest list, once for each beam. */
export function placesFeed(lists: readonly number[][], beam: number): Tensor<"int32"> {
  const size = Math.max(...lists.map((places) => places.length));
  const feed = ints([lists.length, beam, size]);
  for (let row = 0; row < lists.length * beam; row++) feed.data.set(lists[Math.floor(row / beam)], row * size);
  return feed;
}

/** Of this step's tokens, each beam sees only its own. */
export function ownBeamMask(beam: number): Tensor {
  const mask = new Float32Array(beam * beam).map((_, index) => (index % (beam + 1) === 0 ? 0 : HIDDEN));
  return floats([beam, beam], mask);
}

/** A sentence with fewer hypotheses than `beam` leaves rows that are computed and never read. */
export function beamFeeds(
  sentences: readonly (readonly Hypothesis[])[],
  beam: number,
  step: number,
  start: number,
): Feeds {
  const entries = roomAt(step) * beam;
  const lastTokens = ints([sentences.length, beam]);
  const pastMask = floats([sentences.length, 1, beam, entries]);
  pastMask.data.fill(HIDDEN);
  for (const [sentence, hypotheses] of sentences.entries()) {
    for (const [index, { tokens, ancestry }] of hypotheses.entries()) {
      const row = sentence * beam + index;
      lastTokens.data[row] = tokens.at(-1) ?? start;
      for (let earlier = 0; earlier < step; earlier++)
        pastMask.data[row * entries + earlier * beam + ancestry[earlier]] = 0;
    }
  }
  return { lastTokens, pastMask, position: ints([1], Int32Array.of(step)) };
}
