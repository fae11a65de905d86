import type { DecoderConfig } from "./config.ts";
import { DECODER, TARGET_EMBEDDINGS, TARGET_POSITIONS } from "./decoder.ts";

/** Every weight of a decoder. */
export function decoderShapes(config: DecoderConfig): Map<string, number[]> {
  const { d_model: width, decoder_ffn_dim: inner } = config;
  const shapes = new Map([
    [TARGET_EMBEDDINGS, [config.vocab_size, width]],
    [TARGET_POSITIONS, [config.max_position_embeddings, width]],
  ]);
  const layer = (name: string, ...dims: number[]): unknown =>
    shapes.set(`${name}.weight`, dims).set(`${name}.bias`, [dims[0]]);
  for (let index = 0; index < config.decoder_layers; index++) {
    const block = `${DECODER}.layers.${index}`;
    for (const attention of ["self_attn", "encoder_attn"]) {
      for (const role of ["q", "k", "v", "out"]) layer(`${block}.${attention}.${role}_proj`, width, width);
      layer(`${block}.${attention}_layer_norm`, width);
    }
    layer(`${block}.fc1`, inner, width);
    layer(`${block}.fc2`, width, inner);
    layer(`${block}.final_layer_norm`, width);
  }
  layer(`${DECODER}.layer_norm`, width);
  return shapes;
}
