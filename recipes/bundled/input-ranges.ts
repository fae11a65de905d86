// Measures which dense layers have inputs that one fixed range can round, which is faster than a scale for each row.
import { Weights } from "../../src/models/weights.ts";
import { Graph, type Value } from "../../src/tensor/graph.ts";
import { op } from "../../src/tensor/ops.ts";
import type { Tensors } from "../../src/tensor/safetensors.ts";
import { compile, type Feeds } from "../../src/tensor/session.ts";

/** The share of tokens that a range holds whole. */
const COVERED = 0.999;
/** A range that is more than this many times a typical token's would round that token too coarsely. */
const WIDEST = 4;

const quantile = (values: readonly number[], share: number): number =>
  Number(Float32Array.from(values).sort()[Math.floor(share * values.length)].toPrecision(3));

/** `model` builds the graph that `samples` are inputs of. They must have no padding. */
export async function measureRanges(
  tensors: Tensors,
  model: (weights: Weights) => unknown,
  samples: readonly Feeds[],
): Promise<Record<string, [low: number, high: number]>> {
  /** [tokens, 2] for each layer: how far its input reaches below and above zero. */
  const reaches: Record<string, Value> = {};
  class Watched extends Weights {
    override dense(x: Value, layer: string): Value {
      const reach = (side: Value): Value => op("ReduceMax", [op("Relu", [side]), this.graph.list(-1)]);
      reaches[layer] = op("Concat", [reach(op("Neg", [x])), reach(x)], { axis: -1 });
      return super.dense(x, layer);
    }
  }
  model(new Watched(new Graph(), tensors));
  const session = await compile(reaches);

  const seen = new Map(Object.keys(reaches).map((layer): [string, number[][]] => [layer, [[], []]]));
  for (const feeds of samples) {
    const results = await session.run(feeds);
    for (const [layer, sides] of seen)
      for (const [at, reach] of results[layer].data.entries()) sides[at % 2].push(reach);
  }
  const ranges = [...seen].flatMap(([layer, sides]) => {
    const [[below, above], typical] = [COVERED, 0.5].map((share) => sides.map((side) => quantile(side, share)));
    return below + above <= WIDEST * 2 * Math.max(...typical) ? [[layer, [0 - below, above]]] : [];
  });
  console.log(`${ranges.length} of ${seen.size} layers have a fixed range`);
  return Object.fromEntries(ranges);
}
