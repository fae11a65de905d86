// Residual convolutions over characters, dilated so that a few layers span a long name (Strubell et al. 2017).
import type { Value } from "../../tensor/graph.ts";
import { relu } from "../../tensor/nonlinear.ts";
import { add, gatherRows, reshape } from "../../tensor/ops.ts";
import { ints, type Tensor } from "../../tensor/tensor.ts";
import type { Weights } from "../weights.ts";
import type { Context, Rows } from "./context.ts";

/** [rows, size]: the rows in a window around each row, `dilation` apart. */
export function windows(sentences: readonly Rows[], rowCount: number, size: number, dilation = 1): Tensor<"int32"> {
  const rows = ints([rowCount, size]);
  for (const { start, length } of sentences) {
    for (let at = 0; at < length; at++) {
      for (let place = 0; place < size; place++) {
        const neighbour = at + (place - (size >> 1)) * dilation;
        if (neighbour >= 0 && neighbour < length) rows.data[(start + at) * size + place] = start + neighbour;
      }
    }
  }
  return rows;
}

export function convolve(weights: Weights, x: Value, window: Value<"int32">, layer: string): Value {
  return weights.dense(reshape(gatherRows(x, window), [0, -1]), layer);
}

const LAYERS = [1, 2, 4, 1].map((dilation, index) => ({ name: `convolution.${index}`, dilation }));

export const convolution: Context = {
  layers: (width) =>
    Object.fromEntries(
      LAYERS.flatMap(({ name }) => [
        [name, [width, 3 * width]],
        [`${name}.norm`, [width]],
      ]),
    ),
  feeds: (sentences, rowCount) =>
    Object.fromEntries(
      LAYERS.map(({ name, dilation }) => [`${name}.window`, windows(sentences, rowCount, 3, dilation)]),
    ),
  apply: (weights, x) =>
    LAYERS.reduce((states, { name }) => {
      const window = weights.graph.input(`${name}.window`, "int32");
      return add(
        states,
        weights.dropout(relu(convolve(weights, weights.norm(states, `${name}.norm`, 1e-5), window, name))),
      );
    }, x),
};
