// Multi-head attention (Vaswani et al. 2017, "Attention is all you need").
import type { Value } from "../tensor/graph.ts";
import { softmax } from "../tensor/nonlinear.ts";
import { add, matmul, op, reshape, shapeOf, transpose } from "../tensor/ops.ts";

/** The mask value that hides a key. A visible key has 0. */
export const HIDDEN = -1e9;

export interface Heads {
  readonly count: number;
  readonly width: number;
}

export interface KeyValues {
  /** [batch, heads, keys, headWidth] */
  readonly keys: Value;
  readonly values: Value;
}

export interface Attended extends KeyValues {
  /** Broadcasts to [batch, heads, queries, keys]. */
  readonly mask: Value;
}

/** [batch, length, width] → [batch, heads, length, headWidth] */
export function splitHeads(x: Value, heads: Heads): Value {
  return transpose(reshape(x, [0, 0, heads.count, heads.width]), [0, 2, 1, 3]);
}

/**
 * queries [batch, length, width] → [batch, length, width].
 * `past` is attended to along with `present`, without copying it next to the present keys.
 */
export function attend(queries: Value, heads: Heads, present: Attended, past?: Attended): Value {
  const split = splitHeads(queries, heads);
  const scoresOf = ({ keys, mask }: Attended): Value =>
    add(matmul(split, keys, { transposeB: true, scale: heads.width ** -0.5 }), mask);
  const mergeHeads = (x: Value): Value => reshape(transpose(x, [0, 2, 1, 3]), [0, 0, -1]);
  if (!past) return mergeHeads(matmul(softmax(scoresOf(present)), present.values));

  const { graph } = queries;
  const shares = softmax(op("Concat", [scoresOf(past), scoresOf(present)], { axis: -1 }));
  const keyCount = ({ keys }: Attended): Value<"int64"> => op("Gather", [shapeOf(keys), graph.list(2)]);
  const sizes = op("Concat", [keyCount(past), keyCount(present)], { axis: 0 });
  const [ofPast, ofPresent] = graph.node("Split", [shares, sizes], ["float32", "float32"], { axis: -1 });
  return mergeHeads(add(matmul(ofPast, past.values), matmul(ofPresent, present.values)));
}
