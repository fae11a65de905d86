import { expect, it } from "vitest";
import { Random } from "../../src/tensor/random.ts";
import { OPTIMIZERS } from "../../src/train/optimizers.ts";
import { largestDifference, randomTensor } from "../support/tensors.ts";
import { oracle } from "./oracle.ts";

// PyTorch's SGD has no decoupled decay to compare with.
it.each([
  ["adamw", 0.1],
  ["radam", 0.1],
  ["sgd", 0],
])("%s takes PyTorch's steps", (name, weightDecay) => {
  const random = new Random(1);
  const [values, ...gradients] = Array.from({ length: 31 }, () => randomTensor(random, 8).data);
  const expected = oracle("optimizer", {
    name,
    values: [...values],
    gradients: gradients.map((g) => [...g]),
    rate: 0.05,
    weightDecay,
  });
  const state = { values, momentum: new Float32Array(8), variance: new Float32Array(8) };
  for (const [index, gradient] of gradients.entries()) {
    OPTIMIZERS[name]({ ...state, gradient }, { step: index + 1, rate: 0.05, weightDecay, gradientScale: 1 });
  }
  expect(largestDifference(values, expected)).toBeLessThan(1e-5);
});
