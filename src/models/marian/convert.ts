// Converts a Marian folder of `transformers` into one that koyu loads as it does its own. It runs on a thread of its own.
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { parseJson } from "../../io/validate.ts";
import { hasJapanese } from "../../japanese/script.ts";
import { decodeSafetensors } from "../../tensor/safetensors.ts";
import { decodeTorchFile } from "../../tensor/torch-file.ts";
import { readModelFile, writeConfig, writeTensors } from "../model-files.ts";
import { inPrecision, type Precision } from "../quantization.ts";
import {
  CONVERTED_FILES,
  generationSchema,
  HUB_FILES,
  type HubConfig,
  hubConfigSchema,
  MARIAN_FORMAT_VERSION,
  type MarianConfig,
} from "./config.ts";
import { renameTensors, targetSizeOf } from "./tensors.ts";
import { END_PIECE, type Pieces, UNKNOWN_PIECE } from "./tokenizer.ts";
import { unigramOf } from "./unigram.ts";

export interface Conversion {
  readonly from: string;
  readonly to: string;
  readonly precision: Precision;
}

/** Far more than a sentence takes, however few the model was saved with. */
const FEWEST_POSITIONS = 1024;

const readJson = <Schema extends z.ZodType>(folder: string, file: string, schema: Schema): Promise<z.output<Schema>> =>
  readModelFile(folder, file, (bytes) => parseJson(String(bytes), schema));

async function readHubConfig(folder: string): Promise<HubConfig & { separate_vocabs?: boolean }> {
  const optional = <Schema extends z.ZodType>(file: string, schema: Schema): Promise<z.output<Schema>> | undefined =>
    existsSync(join(folder, file)) ? readJson(folder, file, schema) : undefined;
  return {
    ...(await readJson(folder, HUB_FILES.config, hubConfigSchema)),
    ...(await optional(HUB_FILES.generation, generationSchema)),
    ...(await optional(HUB_FILES.tokenizer, z.object({ separate_vocabs: z.boolean().optional() }))),
  };
}

function readVocabulary(folder: string, file: string, size: number): Promise<string[]> {
  return readModelFile(folder, file, (bytes) => {
    const pieces = Array<string>(size).fill("");
    for (const [piece, id] of Object.entries(parseJson(String(bytes), z.record(z.string(), z.int().nonnegative())))) {
      if (id >= size) throw new Error(`has the id ${id}, but the model has only ${size} pieces`);
      pieces[id] = piece;
    }
    for (const piece of [UNKNOWN_PIECE, END_PIECE]) if (!pieces.includes(piece)) throw new Error(`has no ${piece}`);
    return pieces;
  });
}

function configOf(hub: HubConfig, pieces: readonly string[], kept: readonly number[]): MarianConfig {
  const { d_model, activation_function, scale_embedding } = hub;
  const positions = Math.max(hub.max_position_embeddings, FEWEST_POSITIONS);
  const layout = { model_type: "marian", scale_embedding, max_position_embeddings: positions } as const;
  const newId = (id: number): number => kept.indexOf(id);
  return {
    koyu_marian_version: MARIAN_FORMAT_VERSION,
    model_type: "marian",
    decoder_start_token_id: newId(hub.decoder_start_token_id ?? pieces.indexOf("<pad>")),
    eos_token_id: newId(hub.eos_token_id ?? pieces.indexOf(END_PIECE)),
    bad_words_ids: (hub.bad_words_ids ?? []).map((ids) => ids.map(newId)).filter((ids) => !ids.includes(-1)),
    max_length: hub.max_length ?? undefined,
    encoder: {
      ...layout,
      vocab_size: hub.vocab_size,
      hidden_size: d_model,
      num_hidden_layers: hub.encoder_layers,
      num_attention_heads: hub.encoder_attention_heads,
      intermediate_size: hub.encoder_ffn_dim,
      layer_norm_eps: 1e-5,
      // Padding is masked, so any id serves.
      pad_token_id: 0,
      hidden_act: activation_function,
    },
    decoder: {
      ...layout,
      vocab_size: kept.length,
      d_model,
      decoder_layers: hub.decoder_layers,
      decoder_attention_heads: hub.decoder_attention_heads,
      decoder_ffn_dim: hub.decoder_ffn_dim,
      activation_function,
    },
  };
}

export async function convertMarian({ from, to, precision }: Conversion): Promise<void> {
  const hub = await readHubConfig(from);
  const source = await readModelFile(from, HUB_FILES.sourceModel, unigramOf);
  const target = await readModelFile(from, HUB_FILES.targetModel, unigramOf);
  const sourcePieces = await readVocabulary(from, HUB_FILES.vocabulary, hub.vocab_size);
  const targetFile = hub.separate_vocabs ? HUB_FILES.targetVocabulary : HUB_FILES.vocabulary;
  const pieces = await readVocabulary(from, targetFile, targetSizeOf(hub));

  // A Japanese piece that target.spm lacks is in the shared vocabulary for the source's sake alone.
  const written = new Set(target.pieces);
  const kept = [...pieces.keys()].filter(
    (id) => precision === "float32" || written.has(pieces[id]) || !hasJapanese(pieces[id]),
  );
  const config = configOf(hub, pieces, kept);
  const isTorch = existsSync(join(from, HUB_FILES.torch)) && !existsSync(join(from, HUB_FILES.safetensors));
  const tensors = await readModelFile(from, isTorch ? HUB_FILES.torch : HUB_FILES.safetensors, async (bytes) =>
    renameTensors(isTorch ? await decodeTorchFile(bytes) : decodeSafetensors(bytes).tensors, hub, config, kept),
  );

  await writeTensors(to, CONVERTED_FILES.tensors, inPrecision(tensors, precision));
  const writePieces = (file: string, side: Pieces): Promise<void> => writeFile(join(to, file), JSON.stringify(side));
  await writePieces(CONVERTED_FILES.source, { unigram: source.json, pieces: sourcePieces });
  await writePieces(CONVERTED_FILES.target, { unigram: target.json, pieces: kept.map((id) => pieces[id]) });
  await writeConfig(to, config);
}
