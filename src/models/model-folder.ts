// Reads and writes a whole translation model.
import { join } from "node:path";
import { validate } from "../io/validate.ts";
import { writeAtomically } from "../io/write-atomically.ts";
import type { Tensors } from "../tensor/safetensors.ts";
import { type ModelConfig, modelConfigSchema } from "./config.ts";
import { locateModel } from "./hub.ts";
import {
  BUNDLED_MODEL,
  FILES,
  readModelFile,
  readShortlist,
  readTensors,
  writeConfig,
  writeTensors,
} from "./model-files.ts";
import { inPrecision, type Precision, QUANTIZATION_CONFIG } from "./quantization.ts";
import type { Shortlist } from "./shortlist.ts";

export interface TranslationModel {
  readonly config: ModelConfig;
  readonly tensors: Tensors;
  /** The text of each side's tokenizer file. */
  readonly sourceTokenizer: string;
  readonly targetTokenizer: string;
  readonly shortlist: Shortlist;
}

export function locateTranslationModel(nameOrFolder: string = BUNDLED_MODEL): Promise<string> {
  return locateModel(nameOrFolder, Object.values(FILES));
}

export function readModelConfig(folder: string): Promise<ModelConfig> {
  return readModelFile(folder, FILES.config, (bytes) => {
    const config = JSON.parse(String(bytes));
    if (config?.model_type === "marian") throw new Error("a Marian model can only translate: this needs a koyu model");
    return validate(config, modelConfigSchema);
  });
}

export async function readModel(folder: string, precision: Precision): Promise<TranslationModel> {
  return {
    config: await readModelConfig(folder),
    tensors: inPrecision(await readTensors(folder), precision),
    sourceTokenizer: await readModelFile(folder, FILES.sourceTokenizer, String),
    targetTokenizer: await readModelFile(folder, FILES.targetTokenizer, String),
    shortlist: await readShortlist(folder),
  };
}

export async function writeModel(folder: string, model: TranslationModel): Promise<void> {
  await writeTensors(folder, FILES.tensors, model.tensors);
  await writeTensors(folder, FILES.shortlist, new Map(Object.entries(model.shortlist)));
  await writeAtomically(join(folder, FILES.sourceTokenizer), model.sourceTokenizer);
  await writeAtomically(join(folder, FILES.targetTokenizer), model.targetTokenizer);
  const isInt8 = [...model.tensors.values()].some(({ type }) => type === "int8");
  await writeConfig(folder, { ...model.config, quantization_config: isInt8 ? QUANTIZATION_CONFIG : undefined });
}
