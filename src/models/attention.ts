// Multi-head attention (Vaswani et al. 2017, "Attention is all you need").
import type { Value } from "../tensor/graph.ts";
import { softmax } from "../tensor/nonlinear.ts";
import { add, gatherRows, matmul, op, reshape, shapeOf, transpose } from "../tensor/ops.ts";

/** The mask value that hides a key. A visible key has 0. */
export const HIDDEN = -1e9;

/** For tokens that come as [rows, width] without padding. Each place counts heads: row × heads + head. */
export interface Packing {
  /** [batch, heads, length], into the rows. Padding may point anywhere. */
  readonly spread: Value<"int32">;
  /** [rows, heads], into [batch, heads, length]. */
  readonly collect: Value<"int32">;
}

export interface Heads {
  readonly count: number;
  readonly width: number;
  readonly packing?: Packing;
}

export interface KeyValues {
  /** [batch, heads, keys, headWidth] */
  readonly keys: Value;
  readonly values: Value;
}

export interface Attended extends KeyValues {
  /** Broadcasts to [batch, heads, queries, keys]. Without one, every key is visible. */
  readonly mask?: Value;
}

/** [batch, length, width] → [batch, heads, length, headWidth] */
export function splitHeads(x: Value, heads: Heads): Value {
  if (heads.packing) return gatherRows(reshape(x, [-1, heads.width]), heads.packing.spread);
  return transpose(reshape(x, [0, 0, heads.count, heads.width]), [0, 2, 1, 3]);
}

function mergeHeads(x: Value, heads: Heads): Value {
  if (heads.packing) return reshape(gatherRows(reshape(x, [-1, heads.width]), heads.packing.collect), [0, -1]);
  return reshape(transpose(x, [0, 2, 1, 3]), [0, 0, -1]);
}

/**
 * queries [batch, length, width] → [batch, length, width].
 * `past` is attended to along with `present`, without copying it next to the present keys.
 */
export function attend(queries: Value, heads: Heads, present: Attended, past?: Attended): Value {
  const split = splitHeads(queries, heads);
  const scoresOf = ({ keys, mask }: Attended): Value => {
    const scores = matmul(split, keys, { transposeB: true, scale: heads.width ** -0.5 });
    return mask ? add(scores, mask) : scores;
  };
  if (!past) return mergeHeads(matmul(softmax(scoresOf(present)), present.values), heads);

  const { graph } = queries;
  const shares = softmax(op("Concat", [scoresOf(past), scoresOf(present)], { axis: -1 }));
  const keyCount = ({ keys }: Attended): Value<"int64"> => op("Gather", [shapeOf(keys), graph.list(2)]);
  const sizes = op("Concat", [keyCount(past), keyCount(present)], { axis: 0 });
  const [ofPast, ofPresent] = graph.node("Split", [shares, sizes], ["float32", "float32"], { axis: -1 });
  return mergeHeads(add(matmul(ofPast, past.values), matmul(ofPresent, present.values)), heads);
}
