import { describe, expect, it } from "vitest";
import { cosine, dot, largestDifference, randomTensor } from "../../test/support/tensors.ts";
import { differentiable, gradients } from "./gradients.ts";
import { Graph } from "./graph.ts";
import { projectInt8 } from "./int8.ts";
import { crossEntropy, gelu, layerNorm, maximum, relu, sigmoid, softmax, tanh } from "./nonlinear.ts";
import {
  add,
  addBias,
  gatherRows,
  matmul,
  multiply,
  op,
  project,
  reshape,
  scatterRows,
  stack,
  sumOver,
  transpose,
} from "./ops.ts";
import { Random } from "./random.ts";
import { compile } from "./session.ts";
import { floats, ints } from "./tensor.ts";

/** Runs `build` under a random linear loss, so that every element of its result matters. */
async function differentiate(build, shapes) {
  const random = new Random(1);
  const graph = new Graph();
  const feeds = Object.fromEntries(shapes.map((dims, i) => [`x${i}`, randomTensor(random, ...dims)]));
  const inputs = new Map(Object.keys(feeds).map((name) => [name, graph.input(name, "float32", true)]));
  const y = build(...inputs.values());
  const forward = await compile({ y });
  const probe = randomTensor(random, ...(await forward.run(feeds)).y.dims);
  const loss = differentiable(op("ReduceSum", [y]), [y, () => graph.constant(probe)]);
  const found = await (await compile(gradients(loss, inputs))).run(feeds);
  return { feeds, found, lossAt: async () => dot([...(await forward.run(feeds)).y.data], probe.data) };
}

const indices = (x, dims, ...values) => x.graph.constant(ints(dims, Int32Array.from(values)));
const rowWeights = (x) => x.graph.constant(floats([3, 1], Float32Array.of(0.5, 0, 2)));

describe("gradients", () => {
  // biome-ignore format: a table
  it.each([
    ["add", add, [[2, 3], [2, 3]]],
    ["multiply", multiply, [[2, 3], [2, 3]]],
    ["a value used twice", (x) => add(multiply(x, x), x), [[2, 3]]],
    ["addBias", addBias, [[2, 2, 3], [3]]],
    ["reshape", (x) => reshape(x, [0, -1, 2]), [[2, 6]]],
    ["transpose", (x) => transpose(x, [1, 2, 0]), [[2, 3, 4]]],
    ["matmul", (a, b) => matmul(a, b, { scale: 0.5 }), [[2, 2, 3], [2, 3, 4]]],
    ["matmul, transposed", (a, b) => matmul(a, b, { transposeB: true, scale: 2 }), [[2, 2, 3], [2, 4, 3]]],
    ["project", project, [[2, 2, 3], [4, 3]]],
    ["gatherRows, with a row twice", (x) => gatherRows(x, indices(x, [2, 2], 3, 0, 3, 1)), [[4, 3]]],
    ["scatterRows", (x) => scatterRows(x, indices(x, [3], 1, 0, 1), x), [[3, 2]]],
    ["sumOver", (x) => sumOver(x, 1), [[2, 3, 2]]],
    ["stack", (a, b) => stack([a, b, a]), [[2, 2], [2, 2]]],
    ["sigmoid", sigmoid, [[3, 4]]],
    ["tanh", tanh, [[3, 4]]],
    ["maximum", maximum, [[3, 4], [3, 4]]],
    ["relu", relu, [[3, 4]]],
    ["gelu", gelu, [[3, 4]]],
    ["softmax", softmax, [[2, 2, 4]]],
    ["layerNorm", (x, gain, bias) => layerNorm(x, gain, bias, 1e-5), [[2, 2, 5], [5], [5]]],
    ["crossEntropy", (x) => crossEntropy(x, indices(x, [3, 1], 4, 0, 2), rowWeights(x), 0.1), [[3, 5]]],
  ])("of %s match finite differences", async (_, build, shapes) => {
    const { feeds, found, lossAt } = await differentiate(build, shapes);
    const step = 4e-3;
    for (const [name, { data, dims }] of Object.entries(feeds)) {
      const estimated = [];
      for (const [i, value] of [...data].entries()) {
        data[i] = value + step;
        const above = await lossAt();
        data[i] = value - step;
        estimated.push((above - (await lossAt())) / (2 * step));
        data[i] = value;
      }
      expect(found[name].dims).toEqual(dims);
      expect(largestDifference(found[name].data, estimated)).toBeLessThan(1e-3);
    }
  });

  it("in int8 point where the exact ones do, and are as long", async () => {
    const shapes = [
      [3, 20, 32],
      [48, 32],
    ];
    const [exact, rounded] = [await differentiate(project, shapes), await differentiate(projectInt8, shapes)];
    for (const name of ["x0", "x1"]) {
      const [a, b] = [exact.found[name].data, rounded.found[name].data];
      expect(cosine(a, b)).toBeGreaterThan(0.9998);
      expect(dot(a, b) / dot(a, a)).toBeCloseTo(1, 2);
    }
  });

  it("are refused through an operator that has no rule", () => {
    const x = new Graph().input("x", "float32", true);
    expect(() => gradients(relu(op("Sin", [x])), new Map([["x", x]]))).toThrow("no gradient rule");
  });
});
