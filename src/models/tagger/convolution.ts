// Residual convolutions over neighbouring characters.
import type { Value } from "../../tensor/graph.ts";
import { relu } from "../../tensor/nonlinear.ts";
import { add, gatherRows, reshape } from "../../tensor/ops.ts";
import { ints, type Tensor } from "../../tensor/tensor.ts";
import type { Weights } from "../weights.ts";
import type { Context, Rows } from "./context.ts";

/** [rows, size]: the rows in a window around each row. */
export function windows(sentences: readonly Rows[], rowCount: number, size: number): Tensor<"int32"> {
  const rows = ints([rowCount, size]);
  for (const { start, length } of sentences) {
    for (let at = 0; at < length; at++) {
      for (let place = 0, neighbour = at - (size >> 1); place < size; place++, neighbour++) {
        if (neighbour >= 0 && neighbour < length) rows.data[(start + at) * size + place] = start + neighbour;
      }
    }
  }
  return rows;
}

export function convolve(weights: Weights, x: Value, window: Value<"int32">, layer: string): Value {
  return weights.dense(reshape(gatherRows(x, window), [0, -1]), layer);
}

const LAYERS = ["convolution.0", "convolution.1", "convolution.2"];

export const convolution: Context = {
  layers: (width) =>
    Object.fromEntries(
      LAYERS.flatMap((layer) => [
        [layer, [width, 3 * width]],
        [`${layer}.norm`, [width]],
      ]),
    ),
  feeds: (sentences, rowCount) => ({ window3: windows(sentences, rowCount, 3) }),
  apply(weights, x) {
    const window = weights.graph.input("window3", "int32");
    const block = (states: Value, layer: string): Value =>
      add(states, weights.dropout(relu(convolve(weights, weights.norm(states, `${layer}.norm`, 1e-5), window, layer))));
    return LAYERS.reduce(block, x);
  },
};
