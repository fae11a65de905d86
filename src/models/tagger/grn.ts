// The gated relation network (Chen et al. 2019): convolutions of three sizes, then a gate between every pair of characters.
import { maximum, sigmoid, tanh } from "../../tensor/nonlinear.ts";
import { add, gatherRows, multiply, scatterRows } from "../../tensor/ops.ts";
import { floats, ints } from "../../tensor/tensor.ts";
import type { Context } from "./context.ts";
import { convolve, windows } from "./convolution.ts";

const SIZES = [1, 3, 5];

export const grn: Context = {
  layers: (width) => ({
    ...Object.fromEntries(SIZES.map((size) => [`grn.convolution${size}`, [width, size * width]])),
    "grn.own": [width, width],
    "grn.other": [width, width],
  }),

  feeds(sentences, rowCount) {
    const pairCount = sentences.reduce((count, { length }) => count + length ** 2, 0);
    const [ownRows, otherRows, shares] = [ints([pairCount]), ints([pairCount]), floats([rowCount, 1])];
    let pair = 0;
    for (const { start, length } of sentences) {
      shares.data.fill(1 / length, start, start + length);
      for (let at = 0; at < length ** 2; at++, pair++) {
        ownRows.data[pair] = start + Math.floor(at / length);
        otherRows.data[pair] = start + (at % length);
      }
    }
    return {
      ...Object.fromEntries(SIZES.map((size) => [`window${size}`, windows(sentences, rowCount, size)])),
      ownRows,
      otherRows,
      shares,
    };
  },

  apply(weights, x) {
    const { graph } = weights;
    const branches = SIZES.map((size) =>
      convolve(weights, x, graph.input(`window${size}`, "int32"), `grn.convolution${size}`),
    );
    const local = tanh(branches.reduce(maximum));
    const [own, other] = ["ownRows", "otherRows"].map((name) => graph.input(name, "int32"));
    const relations = add(
      gatherRows(weights.dense(local, "grn.own"), own),
      gatherRows(weights.dense(local, "grn.other"), other),
    ); // [pairs, width]
    const gated = scatterRows(multiply(sigmoid(relations), gatherRows(local, other)), own, local);
    return tanh(multiply(gated, graph.input("shares", "float32")));
  },
};
