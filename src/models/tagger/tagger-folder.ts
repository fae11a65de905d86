// Reads and writes taggers.
import { join } from "node:path";
import { parseJson } from "../../io/validate.ts";
import { writeAtomically } from "../../io/write-atomically.ts";
import type { Tensors } from "../../tensor/safetensors.ts";
import { FILES, readModelFile, readTensors, writeConfig, writeTensors } from "../model-files.ts";
import { type TaggerConfig, taggerConfigSchema } from "./config.ts";

export interface Tagger {
  readonly config: TaggerConfig;
  /** Without any shared layers. */
  readonly tensors: Tensors;
  /** Only a tagger with a whole encoder of its own has one. */
  readonly tokenizer?: string;
}

export function readTaggerConfig(folder: string): Promise<TaggerConfig> {
  return readModelFile(folder, FILES.config, (bytes) => parseJson(String(bytes), taggerConfigSchema));
}

export async function readTagger(folder: string): Promise<Tagger> {
  const config = await readTaggerConfig(folder);
  const tokenizer =
    config.encoder && !config.shared ? await readModelFile(folder, FILES.sourceTokenizer, String) : undefined;
  return { config, tensors: await readTensors(folder), tokenizer };
}

export async function writeTagger(folder: string, { config, tensors, tokenizer }: Tagger): Promise<void> {
  await writeTensors(folder, FILES.tensors, tensors);
  if (tokenizer) await writeAtomically(join(folder, FILES.sourceTokenizer), tokenizer);
  await writeConfig(folder, config);
}
