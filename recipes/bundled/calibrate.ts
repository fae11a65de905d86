// Exports a translator in int8 with a fixed input range for each dense layer that suits one. Usage: calibrate.ts MODEL PAIRS FOLDER
import { readPairs } from "../../src/io/read-pairs.ts";
import { readModel, writeModel } from "../../src/models/model-folder.ts";
import { inPrecision } from "../../src/models/quantization.ts";
import { Weights } from "../../src/models/weights.ts";
import { Graph, type Value } from "../../src/tensor/graph.ts";
import { op } from "../../src/tensor/ops.ts";
import { Random } from "../../src/tensor/random.ts";
import { compile } from "../../src/tensor/session.ts";
import { exampleEncoder } from "../../src/train/translator/batches.ts";
import { lossFeeds, targetStates } from "../../src/train/translator/objective.ts";
import { drawCandidates } from "../../src/train/translator/sampled-softmax.ts";

/** The share of tokens that a range holds whole. */
const COVERED = 0.999;
/** A range that is more than this many times a typical token's would round that token too coarsely. */
const WIDEST = 4;

const [given, corpus, folder] = process.argv.slice(2);
const model = await readModel(given, "float32");

/** [tokens, 2] for each layer: how far its input reaches below and above zero. */
const reaches: Record<string, Value> = {};
class Watched extends Weights {
  override dense(x: Value, layer: string): Value {
    const reach = (side: Value): Value => op("ReduceMax", [op("Relu", [side]), this.graph.list(-1)]);
    reaches[layer] = op("Concat", [reach(op("Neg", [x])), reach(x)], { axis: -1 });
    return super.dense(x, layer);
  }
}
targetStates(new Watched(new Graph(), model.tensors), model.config);
const session = await compile(reaches);

const random = new Random(1);
const pairs = (await readPairs(corpus)).map((pair) => ({ pair, slotRate: 1 }));
const seen = new Map(Object.keys(reaches).map((layer): [string, number[][]] => [layer, [[], []]]));
for (const example of await exampleEncoder(model)(pairs, random)) {
  const results = await session.run(
    lossFeeds(model.config, [example], drawCandidates([example], model.config.decoder.vocab_size, 1, random), 1),
  );
  for (const [layer, sides] of seen) for (const [at, reach] of results[layer].data.entries()) sides[at % 2].push(reach);
}

const quantile = (values: readonly number[], share: number): number =>
  Number(Float32Array.from(values).sort()[Math.floor(share * values.length)].toPrecision(3));
const ranges = [...seen].flatMap(([layer, sides]) => {
  const [[below, above], typical] = [COVERED, 0.5].map((share) => sides.map((side) => quantile(side, share)));
  return below + above <= WIDEST * 2 * Math.max(...typical) ? [[layer, [0 - below, above]]] : [];
});
console.log(`${ranges.length} of ${seen.size} layers have a fixed range`);
const config = { ...model.config, koyu_input_ranges: Object.fromEntries(ranges) };
await writeModel(folder, { ...model, config, tensors: inPrecision(model.tensors, "int8") });
