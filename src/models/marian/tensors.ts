// Gives a Marian checkpoint's weights the names that koyu's encoder and decoder ask for.
import type { Tensors } from "../../tensor/safetensors.ts";
import { floats, type Tensor, takeRows } from "../../tensor/tensor.ts";
import { ENCODER, SOURCE_EMBEDDINGS, SOURCE_POSITIONS } from "../bert.ts";
import { OUTPUT_BIAS, OUTPUT_WEIGHTS, TARGET_EMBEDDINGS, TARGET_POSITIONS } from "../decoder.ts";
import { sinusoids } from "../positions.ts";
import type { HubConfig, MarianConfig } from "./config.ts";

/** Marian's encoder layer is BERT's, under other names. */
const BERT_NAMES: Record<string, string> = {
  "self_attn.q_proj": "attention.self.query",
  "self_attn.k_proj": "attention.self.key",
  "self_attn.v_proj": "attention.self.value",
  "self_attn.out_proj": "attention.output.dense",
  self_attn_layer_norm: "attention.output.LayerNorm",
  fc1: "intermediate.dense",
  fc2: "output.dense",
  final_layer_norm: "output.LayerNorm",
};

function layerName(stored: string): string | undefined {
  const [, side, index, part, role] = /^(encoder|decoder)\.layers\.(\d+)\.(.+)\.(weight|bias)$/.exec(stored) ?? [];
  if (side === "decoder") return `decoder.model.${stored}`;
  return side && `${ENCODER}.encoder.layer.${index}.${BERT_NAMES[part]}.${role}`;
}

/** `kept` holds the ids of the target pieces to keep, in their new order. */
export function renameTensors(checkpoint: Tensors, hub: HubConfig, config: MarianConfig, kept: number[]): Tensors {
  const stored = new Map<string, Tensor>();
  for (const [name, tensor] of checkpoint)
    if (tensor.type === "float32") stored.set(name.replace(/^model\./, ""), tensor);

  /** Of tensors that are tied, a checkpoint may hold any one. */
  const table = (rows: number, ...layers: string[]): Tensor => {
    const found = layers.map((layer) => stored.get(`${layer}.weight`)).find(Boolean);
    if (!found) throw new Error(`has no tensor ${layers[0]}.weight`);
    if (`${found.dims}` !== `${rows},${hub.d_model}`)
      throw new Error(
        `${layers[0]}.weight is ${found.dims.join(" × ")}, but config.json says ${rows} × ${hub.d_model}`,
      );
    return found;
  };
  // Positions follow a formula, so they can go on past those that were stored.
  const positions = (side: "encoder" | "decoder"): Tensor => {
    const all = sinusoids([config[side].max_position_embeddings, hub.d_model]);
    all.data.set(stored.get(`${side}.embed_positions.weight`)?.data ?? []);
    return all;
  };
  const [encoder, decoder, head] = ["encoder.embed_tokens", "decoder.embed_tokens", "lm_head"];
  const shared = hub.share_encoder_decoder_embeddings ? ["shared", encoder, decoder, head] : [];
  const size = targetSizeOf(hub);
  const [embeddings, output] = [table(size, decoder, ...shared, head), table(size, head, decoder, ...shared)];
  const bias = stored.get("final_logits_bias")?.data;

  const tensors: Tensors = new Map([
    [SOURCE_EMBEDDINGS, table(hub.vocab_size, encoder, ...shared)],
    [SOURCE_POSITIONS, positions("encoder")],
    [TARGET_EMBEDDINGS, takeRows(embeddings, kept)],
    [TARGET_POSITIONS, positions("decoder")],
  ]);
  if (output !== embeddings && output.data.some((value, at) => value !== embeddings.data[at]))
    tensors.set(OUTPUT_WEIGHTS, takeRows(output, kept));
  if (bias)
    tensors.set(
      OUTPUT_BIAS,
      floats(
        [kept.length],
        Float32Array.from(kept, (id) => bias[id]),
      ),
    );
  for (const [name, tensor] of stored) {
    const renamed = layerName(name);
    if (renamed) tensors.set(renamed, tensor);
  }
  return tensors;
}

export const targetSizeOf = (hub: HubConfig): number =>
  (!hub.share_encoder_decoder_embeddings && hub.decoder_vocab_size) || hub.vocab_size;
