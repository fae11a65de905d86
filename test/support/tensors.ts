import { floats } from "../../src/tensor/tensor.ts";

export function randomTensor(random, ...dims: number[]) {
  const tensor = floats(dims);
  for (let i = 0; i < tensor.data.length; i++) tensor.data[i] = 2 * random.uniform() - 1;
  return tensor;
}

export function largestDifference(a: ArrayLike<number>, b: ArrayLike<number>) {
  if (a.length !== b.length || a.length === 0) throw new Error(`lengths are ${a.length} and ${b.length}`);
  return Array.from(a).reduce((largest, value, i) => Math.max(largest, Math.abs(value - b[i])), 0);
}

export const dot = (a, b): number => a.reduce((sum, value, i) => sum + value * b[i], 0);
export const cosine = (a, b): number => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
