// Exports a tagger in int8 with fixed input ranges, into the folder of the translator whose layers it shares.
// Usage: calibrate-tagger.ts TAGGER PAIRS MODEL_FOLDER
import { join } from "node:path";
import { readPairs } from "../../src/io/read-pairs.ts";
import { fold } from "../../src/japanese/fold.ts";
import { readModel } from "../../src/models/model-folder.ts";
import { inPrecision } from "../../src/models/quantization.ts";
import { SourceTokenizer } from "../../src/models/source-tokenizer.ts";
import { readTagger, writeTagger } from "../../src/models/tagger/tagger-folder.ts";
import { TRANSITIONS, taggerFeeds, taggerInputs, tagScores } from "../../src/models/tagger/tagger-model.ts";
import { readNameTable } from "../../src/names/name-table.ts";
import { taggerFeatures } from "../../src/names/tagger-features.ts";
import type { Tensor } from "../../src/tensor/tensor.ts";
import { measureRanges } from "../bundled/input-ranges.ts";

/** In nats for each character. */
const OUTSIDE_COST = 0.5;

const [given, corpus, folder] = process.argv.slice(2);
const { config, tensors } = await readTagger(given);
const model = await readModel(folder, "int8");
const table = await readNameTable();

const texts = (await readPairs(corpus)).map(({ ja }) => fold(ja));
const featured = texts.map((text) => ({ text, features: taggerFeatures(text, table) }));
const inputs = await taggerInputs(new SourceTokenizer(model.sourceTokenizer), featured);
const samples = inputs.map((input) => taggerFeeds(config, [input], input.ids.length).feeds);
const ranges = await measureRanges(
  new Map([...model.tensors, ...tensors]),
  (weights) => tagScores(weights, config),
  samples,
);
const own = Object.entries(ranges).filter(([layer]) => tensors.has(`${layer}.weight`));
// "Outside" is one tag, while a name's probability is shared among the classes, so the best path would pass over names.
const transitions = tensors.get(TRANSITIONS) as Tensor;
if (!config.crf)
  for (let at = 0; at < transitions.data.length; at += transitions.dims[1]) transitions.data[at] = -OUTSIDE_COST;
await writeTagger(join(folder, "tagger"), {
  config: { ...config, koyu_input_ranges: Object.fromEntries(own) },
  tensors: inPrecision(tensors, "int8"),
});
