// The share of this processor's int8 peak that decoding reaches, on one thread.
import { InferenceSession, type Tensor as RuntimeTensor } from "onnxruntime-node";
import { makeBatches } from "../src/engines/local/batch.ts";
import { createBatchSearcher } from "../src/engines/local/batch-searcher.ts";
import { createLowerEncoder } from "../src/engines/local/lower-encoder.ts";
import { readModel } from "../src/models/model-folder.ts";
import { withRanges } from "../src/models/quantization.ts";
import { SourceTokenizer } from "../src/models/source-tokenizer.ts";
import { Graph } from "../src/tensor/graph.ts";
import { denseInRange } from "../src/tensor/int8.ts";
import { compile } from "../src/tensor/session.ts";
import { floats, sizeOf } from "../src/tensor/tensor.ts";
import { secondsOf } from "./seconds-of.ts";

const BEAM = 4;

async function shortestSeconds(rounds: number, work: () => Promise<unknown>): Promise<number> {
  let shortest = Infinity;
  for (let round = 0; round < rounds; round++) shortest = Math.min(shortest, await secondsOf(work));
  return shortest;
}

/** Operations a second in a chain of products whose operands all fit in the second-level cache. */
async function peakRate(): Promise<number> {
  const [rows, width, layers] = [96, 768, 32];
  const graph = new Graph();
  const columns = {
    values: graph.constant({ type: "int8", dims: [width, width], data: new Int8Array(width * width).fill(1) }),
    scales: graph.constant(floats([width])),
  };
  const bias = graph.constant(floats([width]));
  let x = graph.input("x", "float32");
  for (let layer = 0; layer < layers; layer++) x = denseInRange(x, Float32Array.of(-1, 1), columns, bias);
  const session = await compile({ x });
  return (
    (2 * rows * width * width * layers) / (await shortestSeconds(50, () => session.run({ x: floats([rows, width]) })))
  );
}

/** Both in operations a second. A multiplication and an addition count as two. */
export async function benchmarkPeak(
  folder: string,
  texts: readonly string[],
): Promise<{ peak: number; reached: number }> {
  const { config, shortlist, sourceTokenizer, ...model } = await readModel(folder, "int8");
  const tensors = withRanges(model.tensors, config);
  const weightsIn = (layers: RegExp): number =>
    [...tensors].reduce(
      (sum, [name, { type, dims }]) => sum + (type === "int8" && layers.test(name) ? sizeOf(dims) : 0),
      0,
    );
  const perSourceToken = weightsIn(/\.layer\.|encoder_attn\.[kv]_/);
  const perHypothesis = weightsIn(/\.layers\./) - weightsIn(/encoder_attn\.[kv]_/);

  const encoded = await new SourceTokenizer(sourceTokenizer).encode(texts.map((text) => ({ text, slots: [] })));
  const batches = makeBatches(
    encoded.map((source) => ({ ...source, slots: [] })),
    () => BEAM,
  );
  const lower = await createLowerEncoder(config, tensors, config.encoder.num_hidden_layers);
  const search = await createBatchSearcher(config, tensors, shortlist, lower);
  const decode = async (): Promise<void> => {
    for (const { batch } of batches) await search(batch);
  };
  const seconds = await shortestSeconds(3, decode);

  // Only a step's inputs tell how many hypotheses are alive, and how many pieces they are scored on.
  let products = perSourceToken * encoded.reduce((sum, { ids }) => sum + ids.length, 0);
  const sessions = (
    InferenceSession as unknown as { prototype: { run(feeds: Record<string, RuntimeTensor>): unknown } }
  ).prototype;
  const { run } = sessions;
  sessions.run = function counted(feeds) {
    if (feeds.lastTokens) products += feeds.lastTokens.size * (perHypothesis + feeds.values.size);
    return run.call(this, feeds);
  };
  await decode();
  sessions.run = run;
  return { peak: await peakRate(), reached: (2 * products) / seconds };
}
