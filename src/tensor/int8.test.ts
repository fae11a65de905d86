import fc from "fast-check";
import { expect, it } from "vitest";
import { largestDifference, randomTensor } from "../../test/support/tensors.ts";
import { Graph } from "./graph.ts";
import { denseInRange, dequantize, projectInt8, quantize } from "./int8.ts";
import { Random } from "./random.ts";
import { compile } from "./session.ts";
import { floats } from "./tensor.ts";

it("rounds each row to within half a step of its own scale", () => {
  const row = fc.float32Array({ minLength: 8, maxLength: 8, min: -1e6, max: 1e6, noNaN: true });
  fc.assert(
    fc.property(row, row, (a, b) => {
      const restored = dequantize(quantize(floats([2, 8], Float32Array.of(...a, ...b)))).data;
      for (const [index, given] of [a, b].entries()) {
        const halfStep = Math.max(...given.map(Math.abs)) / 127 + 1e-20;
        expect(largestDifference(restored.subarray(index * 8, index * 8 + 8), given)).toBeLessThanOrEqual(halfStep);
      }
    }),
  );
});

async function multiplier(weight) {
  const graph = new Graph();
  const session = await compile({ y: projectInt8(graph.input("x", "float32"), graph.constant(weight)) });
  return async (x) => (await session.run({ x })).y.data;
}

it("gives a row the same bits beside a huge row, a zero row or none", async () => {
  const random = new Random(1);
  const times = await multiplier(randomTensor(random, 32, 64));
  const row = randomTensor(random, 1, 64);
  const together = await times(
    floats([3, 64], Float32Array.of(...row.data, ...row.data.map((x) => x * 1e6), ...Array(64).fill(0))),
  );
  expect(together.subarray(0, 32)).toEqual(await times(row));
  expect([...together.subarray(64)].every((value) => value === 0)).toBe(true);
});

it("does not saturate on the largest operands", async () => {
  const ones = (rows) => floats([rows, 64], new Float32Array(rows * 64).fill(1));
  expect((await (await multiplier(ones(16)))(ones(4)))[0]).toBeCloseTo(64, 3);
});

it("multiplies within a fixed range, and clips what lies outside it", async () => {
  const graph = new Graph();
  const columns = {
    values: graph.constant({ type: "int8", dims: [2, 2], data: Int8Array.of(64, 0, -32, 64) }),
    scales: graph.constant(floats([2], Float32Array.of(1 / 64, 1 / 32))),
  };
  const bias = graph.constant(floats([2], Float32Array.of(10, 20)));
  const range = Float32Array.of(-12 / 64, 243 / 64);
  const session = await compile({ y: denseInRange(graph.input("x", "float32"), range, columns, bias) });
  const { y } = await session.run({ x: floats([2, 2], Float32Array.of(1, -0.125, 100, -100)) });
  expect([...y.data]).toEqual([11.0625, 19.75, 10 + 249 / 64, 19.625]);
});
