// An encoder with random weights and a vocabulary of its own, for Miyazaki et al.'s baselines without pretraining.
import { ENCODER, SOURCE_EMBEDDINGS, SOURCE_POSITIONS } from "../../models/bert.ts";
import { bertConfigSchema } from "../../models/config.ts";
import { sinusoids } from "../../models/positions.ts";
import type { PretrainedEncoder } from "../../models/pretrained-encoder.ts";
import { END, RESERVED_TOKENS } from "../../models/special-tokens.ts";
import { WORD_START } from "../../models/target-tokenizer.ts";
import type { Random } from "../../tensor/random.ts";
import { floats } from "../../tensor/tensor.ts";
import type { NewEncoderConfig } from "../config.ts";
import { randomLayers, uniform } from "../initial-weights.ts";
import { learnTargetTokenizer, WORD } from "./target-vocabulary.ts";

const POSITION_COUNT = 512;
/** Japanese has no spaces, so its pieces end where the script changes. */
const SCRIPT_RUN = String.raw`${WORD_START}?(?:\p{Han}+|\p{Hiragana}+|[\p{Katakana}ー]+|[\p{Latin}\p{M}]+)|${WORD}`;

/** Byte pairs, as on the target side, and an end token, so that even an empty text gives the decoder something to read. */
async function learnSourceTokenizer(texts: readonly string[], size: number): Promise<{ json: string; size: number }> {
  const file = JSON.parse(await learnTargetTokenizer(texts, size, SCRIPT_RUN));
  const end = RESERVED_TOKENS[END];
  const template = [{ Sequence: { id: "A", type_id: 0 } }, { SpecialToken: { id: end, type_id: 0 } }];
  const post_processor = {
    type: "TemplateProcessing",
    single: template,
    pair: template,
    special_tokens: { [end]: { id: end, ids: [END], tokens: [end] } },
  };
  return { json: JSON.stringify({ ...file, post_processor }), size: Object.keys(file.model.vocab).length };
}

function encoderLayers({ layers: count, width, feedForward }: NewEncoderConfig): Record<string, number[]> {
  const layers: Record<string, number[]> = { [`${ENCODER}.embeddings.LayerNorm`]: [width] };
  for (let index = 0; index < count; index++) {
    const layer = `${ENCODER}.encoder.layer.${index}`;
    for (const role of ["self.query", "self.key", "self.value", "output.dense"])
      layers[`${layer}.attention.${role}`] = [width, width];
    layers[`${layer}.attention.output.LayerNorm`] = [width];
    layers[`${layer}.intermediate.dense`] = [feedForward, width];
    layers[`${layer}.output.dense`] = [width, feedForward];
    layers[`${layer}.output.LayerNorm`] = [width];
  }
  return layers;
}

export async function newEncoder(
  shape: NewEncoderConfig,
  texts: readonly string[],
  vocabulary: number,
  random: Random,
): Promise<PretrainedEncoder> {
  const { width } = shape;
  const tokenizer = await learnSourceTokenizer(texts, vocabulary);
  // A norm follows the embeddings, so their scale sets only how fast they learn.
  const scale = 1 / Math.sqrt(width);
  const waves = sinusoids([POSITION_COUNT, width]);
  const positions = { ...waves, data: waves.data.map((value) => value * scale) };
  return {
    config: bertConfigSchema.parse({
      model_type: "bert",
      vocab_size: tokenizer.size,
      hidden_size: width,
      num_hidden_layers: shape.layers,
      num_attention_heads: shape.heads,
      intermediate_size: shape.feedForward,
      max_position_embeddings: POSITION_COUNT,
      type_vocab_size: 1,
    }),
    tensors: randomLayers(encoderLayers(shape), random)
      .set(SOURCE_EMBEDDINGS, uniform([tokenizer.size, width], scale, random))
      .set(SOURCE_POSITIONS, positions)
      .set(`${ENCODER}.embeddings.token_type_embeddings.weight`, floats([1, width])),
    tokenizer: tokenizer.json,
  };
}
