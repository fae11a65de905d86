// A new decoder's weights.
import { Tokenizer } from "tokenizers";
import { SOURCE_EMBEDDINGS } from "../../models/bert.ts";
import type { DecoderConfig } from "../../models/config.ts";
import { decoderLayers, TARGET_EMBEDDINGS, TARGET_POSITIONS } from "../../models/decoder.ts";
import { sinusoids } from "../../models/positions.ts";
import type { PretrainedEncoder } from "../../models/pretrained-encoder.ts";
import { RESERVED_TOKENS, UNKNOWN } from "../../models/special-tokens.ts";
import { WORD_START } from "../../models/target-tokenizer.ts";
import type { Random } from "../../tensor/random.ts";
import type { Tensors } from "../../tensor/safetensors.ts";
import { floats, type Tensor, takeRows } from "../../tensor/tensor.ts";
import { randomLayers, uniform } from "../initial-weights.ts";

export function randomDecoder(config: DecoderConfig, random: Random): Tensors {
  const width = config.d_model;
  const embeddings = uniform([config.vocab_size, width], 1 / Math.sqrt(width), random);
  return randomLayers(decoderLayers(config), random)
    .set(TARGET_EMBEDDINGS, embeddings)
    .set(TARGET_POSITIONS, sinusoids([config.max_position_embeddings, width]));
}

function meanRow({ data, dims: [rows, width] }: Tensor): Float32Array {
  const mean = new Float32Array(width);
  for (let i = 0; i < data.length; i++) mean[i % width] += data[i] / rows;
  return mean;
}

/**
 * Starts each target piece at the encoder's own embedding of its text, centred and of unit length, so that the decoder
 * knows from the first step which words are alike.
 */
export async function inheritEmbeddings(
  table: Tensor,
  pieces: readonly string[],
  encoder: PretrainedEncoder,
): Promise<void> {
  const width = table.dims[1];
  const tokenizer = Tokenizer.fromString(encoder.tokenizer);
  tokenizer.disablePadding();
  const texts = pieces.map((piece) => piece.replace(WORD_START, " "));
  const encodings = await tokenizer.encodeBatch(texts, { addSpecialTokens: false });
  const known = encoder.tensors.get(SOURCE_EMBEDDINGS) as Tensor;
  const inherited = floats(table.dims);
  for (const [id, encoding] of encodings.entries())
    inherited.data.set(meanRow(takeRows(known, encoding.getIds())), id * width);
  const centre = meanRow(inherited);
  for (let id = UNKNOWN + 1; id < pieces.length; id++) {
    const centred = inherited.data.subarray(id * width, (id + 1) * width).map((value, i) => value - centre[i]);
    const length = Math.hypot(...centred);
    // The random part tells apart pieces that the encoder reads alike, above all the slots.
    const randomShare = id < RESERVED_TOKENS.length ? 0.8 : 0.3;
    const row = table.data.subarray(id * width, (id + 1) * width);
    row.set(row.map((noise, i) => randomShare * noise + (Math.sqrt(1 - randomShare ** 2) * centred[i]) / length));
  }
}
