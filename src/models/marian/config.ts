// A Marian model's settings as `transformers` saves them, and as they stand in the folder that koyu converts it to.
import { z } from "zod";
import { ACTIVATIONS, type Activation } from "../../tensor/nonlinear.ts";
import { bertConfigSchema, decoderConfigSchema } from "../config.ts";

/** Raise it whenever conversion changes: it also names the cache's folder. */
export const MARIAN_FORMAT_VERSION = 1;

export const HUB_FILES = {
  config: "config.json",
  generation: "generation_config.json",
  tokenizer: "tokenizer_config.json",
  sourceModel: "source.spm",
  targetModel: "target.spm",
  vocabulary: "vocab.json",
  targetVocabulary: "target_vocab.json",
  safetensors: "model.safetensors",
  torch: "pytorch_model.bin",
} as const;

export const CONVERTED_FILES = {
  tensors: "model.safetensors",
  source: "source-pieces.json",
  target: "target-pieces.json",
  config: "config.json",
} as const;

const size = z.int().positive();
const id = z.int().nonnegative();
const activation = z.enum(Object.keys(ACTIVATIONS) as Activation[]);

/** Older models have these in config.json. */
export const generationSchema = z.object({
  decoder_start_token_id: id.nullish(),
  eos_token_id: z.union([id, z.tuple([id]).transform(([only]) => only)]).nullish(),
  bad_words_ids: z.array(z.array(id).nonempty()).nullish(),
  max_length: z.int().min(3).nullish(),
});

export const hubConfigSchema = generationSchema.extend({
  vocab_size: size,
  decoder_vocab_size: size.nullish(),
  d_model: size.multipleOf(2),
  encoder_layers: size,
  encoder_attention_heads: size,
  encoder_ffn_dim: size,
  decoder_layers: size,
  decoder_attention_heads: size,
  decoder_ffn_dim: size,
  max_position_embeddings: size.default(1024),
  activation_function: activation.default("gelu"),
  scale_embedding: z.boolean().default(false),
  share_encoder_decoder_embeddings: z.boolean().default(true),
});

export type HubConfig = z.infer<typeof hubConfigSchema>;

const layout = { model_type: z.literal("marian"), scale_embedding: z.boolean() };

export const marianConfigSchema = z.object({
  koyu_marian_version: z.literal(MARIAN_FORMAT_VERSION, {
    error: `this koyu reads converted Marian folders of format version ${MARIAN_FORMAT_VERSION}`,
  }),
  model_type: z.literal("marian"),
  decoder_start_token_id: id,
  eos_token_id: id,
  bad_words_ids: z.array(z.array(id)),
  max_length: size.optional(),
  encoder: bertConfigSchema.omit({ type_vocab_size: true }).extend({ ...layout, hidden_act: activation }),
  decoder: decoderConfigSchema
    .omit({ tie_word_embeddings: true, is_decoder: true, add_cross_attention: true })
    .extend({ ...layout, activation_function: activation }),
});

export type MarianConfig = z.infer<typeof marianConfigSchema>;
