// Dropout from noise that the host supplies. The runtime's own generator can't be saved, so it would rule out exact resume.
import type { Graph, Value } from "../tensor/graph.ts";
import { multiply, op, shapeOf } from "../tensor/ops.ts";
import type { Random } from "../tensor/random.ts";
import type { Feeds } from "../tensor/session.ts";
import { floats } from "../tensor/tensor.ts";

/** Each use in the graph, and each batch, reads the same long noise from another offset. */
const OFFSETS = 1 << 19;
const SITE_STRIDE = 7919;

export interface Dropout {
  readonly apply: (x: Value) => Value;
  feeds(random: Random): Feeds;
}

/** `largest` is the most elements that a value given to `apply` can hold. */
export function createDropout(graph: Graph, rate: number, largest: number, random: Random): Dropout {
  if (rate === 0) return { apply: (x) => x, feeds: () => ({}) };
  const noise = new Float32Array(largest + 2 * OFFSETS).map(() => (random.chance(rate) ? 0 : 1 / (1 - rate)));
  const input = graph.input("dropoutNoise", "float32");
  let sites = 0;
  return {
    apply(x) {
      const start = graph.list((sites++ * SITE_STRIDE) % OFFSETS);
      const end = op("Add", [start, op("ReduceProd", [shapeOf(x)])]);
      return multiply(x, op("Reshape", [op("Slice", [input, start, end]), shapeOf(x)]));
    },
    feeds(batchRandom) {
      const window = noise.subarray(batchRandom.below(OFFSETS));
      return { dropoutNoise: floats([window.length], window) };
    },
  };
}
