// Exports a translator in int8 with a fixed input range for each dense layer that suits one. Usage: calibrate.ts MODEL PAIRS FOLDER
import { readPairs } from "../../src/io/read-pairs.ts";
import { readModel, writeModel } from "../../src/models/model-folder.ts";
import { inPrecision } from "../../src/models/quantization.ts";
import { Random } from "../../src/tensor/random.ts";
import { exampleEncoder } from "../../src/train/translator/batches.ts";
import { lossFeeds, targetStates } from "../../src/train/translator/objective.ts";
import { drawCandidates } from "../../src/train/translator/sampled-softmax.ts";
import { measureRanges } from "./input-ranges.ts";

const [given, corpus, folder] = process.argv.slice(2);
const model = await readModel(given, "float32");
const { config, tensors } = model;

const random = new Random(1);
const pairs = (await readPairs(corpus)).map((pair) => ({ pair, slotRate: 1 }));
const samples = (await exampleEncoder(model)(pairs, random)).map((example) =>
  lossFeeds(config, [example], drawCandidates([example], config.decoder.vocab_size, 1, random), 1),
);
const ranges = await measureRanges(tensors, (weights) => targetStates(weights, config), samples);
await writeModel(folder, {
  ...model,
  config: { ...config, koyu_input_ranges: ranges },
  tensors: inPrecision(tensors, "int8"),
});
