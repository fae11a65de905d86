// Loads the encoder of a BERT, RoBERTa or XLM-R checkpoint, without its task heads.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ModelError } from "../errors.ts";
import { parseJson } from "../io/validate.ts";
import { decodeSafetensors, type Tensors } from "../tensor/safetensors.ts";
import { ENCODER, layerOf } from "./bert.ts";
import { type BertConfig, bertConfigSchema } from "./config.ts";
import { locateModel } from "./hub.ts";
import { FILES, readModelFile } from "./model-files.ts";
import { sentencePieceTokenizer } from "./sentencepiece.ts";

export interface PretrainedEncoder {
  readonly config: BertConfig;
  readonly tensors: Tensors;
  /** The text of tokenizer.json. */
  readonly tokenizer: string;
}

const SENTENCEPIECE = "spiece.model";

async function locateEncoder(nameOrFolder: string): Promise<string> {
  const withTokenizer = (file: string): Promise<string> =>
    locateModel(nameOrFolder, [FILES.config, file, FILES.tensors]);
  return withTokenizer(FILES.sourceTokenizer).catch((error: unknown) =>
    withTokenizer(SENTENCEPIECE).catch(() => Promise.reject(error)),
  );
}

/**
 * rinna/japanese-roberta-base has only a SentencePiece model. Its card asks for lower case, [CLS] before the text, and
 * positions that count from 0, which is all that sets BERT apart from RoBERTa.
 */
async function readTokenizer(folder: string, config: BertConfig): Promise<Omit<PretrainedEncoder, "tensors">> {
  if (existsSync(join(folder, FILES.sourceTokenizer)) || !existsSync(join(folder, SENTENCEPIECE)))
    return { config, tokenizer: await readModelFile(folder, FILES.sourceTokenizer, String) };
  const tokenizer = await readModelFile(folder, SENTENCEPIECE, (bytes) => sentencePieceTokenizer(bytes, "[CLS]"));
  return { config: { ...config, model_type: "bert" }, tokenizer };
}

/** `layers` keeps only that many of the lowest layers. */
export async function readPretrainedEncoder(nameOrFolder: string, layers?: number): Promise<PretrainedEncoder> {
  const folder = await locateEncoder(nameOrFolder);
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
  return { ...(await readTokenizer(folder, { ...config, num_hidden_layers: kept })), tensors };
}
