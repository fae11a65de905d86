// Turns the student that train.py saved into an int8 model folder with its tagger. Usage: finish.ts FOLDER
import { join } from "node:path";
import { readModel, writeModel } from "../../src/models/model-folder.ts";
import { inPrecision } from "../../src/models/quantization.ts";
import { fingerprint } from "../../src/models/tagger/shared-layers.ts";
import { readTagger, writeTagger } from "../../src/models/tagger/tagger-folder.ts";
import { WORK } from "./folders.ts";

const [folder] = process.argv.slice(2);
const trained = join(WORK, "student-trained");

const model = await readModel(trained, "int8");
await writeModel(folder, { ...model, config: { ...model.config, koyu_points: true } });

const { config, tensors } = await readTagger(join(trained, "tagger"));
const layers = model.config.encoder.num_hidden_layers;
const shared = { layers, fingerprint: fingerprint(model.sourceTokenizer, model.tensors, layers) };
await writeTagger(join(folder, "tagger"), { config: { ...config, shared }, tensors: inPrecision(tensors, "int8") });
