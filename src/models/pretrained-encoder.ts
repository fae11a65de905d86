// Loads the encoder of a BERT, RoBERTa or XLM-R checkpoint, without its task heads.
import { ModelError } from "../errors.ts";
import { parseJson } from "../io/validate.ts";
import { decodeSafetensors, type Tensors } from "../tensor/safetensors.ts";
import { ENCODER, layerOf } from "./bert.ts";
import { type BertConfig, bertConfigSchema } from "./config.ts";
import { locateModel } from "./hub.ts";
import { FILES, readModelFile } from "./model-files.ts";

export interface PretrainedEncoder {
  readonly config: BertConfig;
  readonly tensors: Tensors;
  /** The text of tokenizer.json. */
  readonly tokenizer: string;
}

/** `layers` keeps only that many of the lowest layers. */
export async function readPretrainedEncoder(nameOrFolder: string, layers?: number): Promise<PretrainedEncoder> {
  const folder = await locateModel(nameOrFolder, [FILES.config, FILES.sourceTokenizer, FILES.tensors]);
  const config = await readModelFile(folder, FILES.config, (bytes) => parseJson(String(bytes), bertConfigSchema));
  const kept = layers ?? config.num_hidden_layers;
  if (kept > config.num_hidden_layers) {
    throw new ModelError(`${nameOrFolder}: has ${config.num_hidden_layers} layers, not ${kept}`);
  }
  const tensors: Tensors = new Map();
  for (const [stored, tensor] of (await readModelFile(folder, FILES.tensors, decodeSafetensors)).tensors) {
    // The original BERT checkpoints call a norm's weights gamma and beta.
    const name = stored
      .replace(/^(?:bert|roberta)\./, "")
      .replace(/gamma$/, "weight")
      .replace(/beta$/, "bias");
    if (/^(?:embeddings|encoder)\./.test(name) && tensor.type === "float32" && layerOf(name) < kept) {
      tensors.set(`${ENCODER}.${name}`, { ...tensor, data: tensor.data.slice() });
    }
  }
  const tokenizer = await readModelFile(folder, FILES.sourceTokenizer, String);
  return { config: { ...config, num_hidden_layers: kept }, tensors, tokenizer };
}
