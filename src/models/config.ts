// A model's config.json, in the field names of `transformers`.
import { z } from "zod";
import { END, PAD, START } from "./special-tokens.ts";

export const MODEL_FORMAT_VERSION = 1;

const size = z.int().positive();

/** The lowest and highest input of each dense layer whose input varies little from token to token. */
export const inputRangesSchema = z.record(z.string(), z.tuple([z.number().nonpositive(), z.number().positive()]));

export const bertConfigSchema = z.object({
  model_type: z.enum(["bert", "roberta", "xlm-roberta"]),
  vocab_size: size,
  hidden_size: size,
  num_hidden_layers: size,
  num_attention_heads: size,
  intermediate_size: size,
  max_position_embeddings: size,
  type_vocab_size: size,
  layer_norm_eps: z.number().default(1e-12),
  pad_token_id: z.int().default(0),
  hidden_act: z.literal("gelu").default("gelu"),
  position_embedding_type: z.literal("absolute").optional(),
});

export type BertConfig = z.infer<typeof bertConfigSchema>;

export const decoderConfigSchema = z.object({
  model_type: z.literal("pegasus"),
  vocab_size: size,
  d_model: size,
  decoder_layers: size,
  decoder_attention_heads: size,
  decoder_ffn_dim: size,
  max_position_embeddings: size,
  activation_function: z.literal("relu"),
  scale_embedding: z.literal(true),
  tie_word_embeddings: z.literal(true),
  is_decoder: z.literal(true),
  add_cross_attention: z.literal(true),
});

export type DecoderConfig = z.infer<typeof decoderConfigSchema>;

export const modelConfigSchema = z.object({
  koyu_format_version: z.literal(MODEL_FORMAT_VERSION, {
    error: `this koyu reads model folders of format version ${MODEL_FORMAT_VERSION}`,
  }),
  /** Whether the decoder was also trained to point at marked names in a given translation. */
  koyu_points: z.boolean().optional(),
  koyu_input_ranges: inputRangesSchema.optional(),
  model_type: z.literal("encoder-decoder").default("encoder-decoder"),
  architectures: z.array(z.string()).default(["EncoderDecoderModel"]),
  is_encoder_decoder: z.literal(true).default(true),
  pad_token_id: z.literal(PAD).default(PAD),
  decoder_start_token_id: z.literal(START).default(START),
  eos_token_id: z.literal(END).default(END),
  encoder: bertConfigSchema,
  decoder: decoderConfigSchema,
});

export type ModelConfig = z.infer<typeof modelConfigSchema>;
