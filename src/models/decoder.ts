// A Transformer decoder with sinusoidal positions. koyu's own is pre-norm: `transformers` knows that layout, and these
// weight names, as PegasusForCausalLM. Marian's is post-norm.
import type { Value } from "../tensor/graph.ts";
import { ACTIVATIONS } from "../tensor/nonlinear.ts";
import { add, addBias, multiply } from "../tensor/ops.ts";
import type { DecoderShape } from "./architecture.ts";
import { type Attended, attend, type Heads, type KeyValues, type Packing, splitHeads } from "./attention.ts";
import { timesColumns, type Weights } from "./weights.ts";

const DECODER = "decoder.model.decoder";
export const TARGET_EMBEDDINGS = `${DECODER}.embed_tokens.weight`;
export const TARGET_POSITIONS = `${DECODER}.embed_positions.weight`;
/** A model without these scores its output with the embeddings alone. */
export const OUTPUT_WEIGHTS = "decoder.lm_head.weight";
export const OUTPUT_BIAS = "decoder.lm_head.bias";

const EPSILON = 1e-5;

export function headsOf(config: DecoderShape): Heads {
  return { count: config.decoder_attention_heads, width: config.d_model / config.decoder_attention_heads };
}

/** [...] → [..., width] */
export function embedTokens(weights: Weights, config: DecoderShape, ids: Value<"int32">): Value {
  const scale = weights.graph.scalar(config.scale_embedding ? Math.sqrt(config.d_model) : 1);
  return multiply(weights.rows(TARGET_EMBEDDINGS, ids), scale);
}

/** [..., width] → [..., vocabulary]. It carries no gradient. */
export function vocabularyLogits(weights: Weights, states: Value): Value {
  const logits = timesColumns(
    states,
    weights.columns(weights.has(OUTPUT_WEIGHTS) ? OUTPUT_WEIGHTS : TARGET_EMBEDDINGS),
  );
  return weights.has(OUTPUT_BIAS) ? addBias(logits, weights.float(OUTPUT_BIAS)) : logits;
}

function keyValues(weights: Weights, heads: Heads, x: Value, block: string): KeyValues {
  const [keys, values] = ["k", "v"].map((role) => splitHeads(weights.dense(x, `${block}.${role}_proj`), heads));
  return { keys, values };
}

/** What each layer reads from the encoder's states, [batch, sourceLength, width]. */
export function sourceKeyValues(weights: Weights, config: DecoderShape, states: Value): KeyValues[] {
  return Array.from({ length: config.decoder_layers }, (_, index) =>
    keyValues(weights, headsOf(config), states, `${DECODER}.layers.${index}.encoder_attn`),
  );
}

export interface DecoderInputs {
  /** [batch, tokens], or with `packing` [rows]. In search, a sentence's tokens are the last of each of its beams. */
  readonly ids: Value<"int32">;
  /** Broadcasts to [batch, tokens]. */
  readonly positions: Value<"int32">;
  /** Which of `ids` each of them sees, [tokens, tokens]. */
  readonly mask: Value;
  /** For each layer. */
  readonly source: readonly Attended[];
  /** For each layer, the tokens of earlier steps. */
  readonly past?: readonly Attended[];
  readonly packing?: Packing;
}

/** The final states, [batch, tokens, width], and each layer's keys and values of these tokens. */
export function decoder(
  weights: Weights,
  config: DecoderShape,
  { ids, positions, mask, source, past, packing }: DecoderInputs,
): { states: Value; present: KeyValues[] } {
  const isPreNorm = config.model_type === "pegasus";
  const activate = ACTIVATIONS[config.activation_function];
  const heads = { ...headsOf(config), packing };
  const present: KeyValues[] = [];
  let states = weights.dropout(add(embedTokens(weights, config, ids), weights.rows(TARGET_POSITIONS, positions)));
  const residual = (norm: string, block: (x: Value) => Value): void => {
    const sum = add(states, weights.dropout(block(isPreNorm ? weights.norm(states, norm, EPSILON) : states)));
    states = isPreNorm ? sum : weights.norm(sum, norm, EPSILON);
  };
  const attention = (x: Value, block: string, now: Attended, earlier?: Attended): Value =>
    weights.dense(attend(weights.dense(x, `${block}.q_proj`), heads, now, earlier), `${block}.out_proj`);

  for (let index = 0; index < config.decoder_layers; index++) {
    const layer = `${DECODER}.layers.${index}`;
    residual(`${layer}.self_attn_layer_norm`, (x) => {
      present.push(keyValues(weights, heads, x, `${layer}.self_attn`));
      return attention(x, `${layer}.self_attn`, { ...present[index], mask }, past?.[index]);
    });
    residual(`${layer}.encoder_attn_layer_norm`, (x) => attention(x, `${layer}.encoder_attn`, source[index]));
    residual(`${layer}.final_layer_norm`, (x) =>
      weights.dense(activate(weights.dense(x, `${layer}.fc1`)), `${layer}.fc2`),
    );
  }
  return { states: isPreNorm ? weights.norm(states, `${DECODER}.layer_norm`, EPSILON) : states, present };
}

/** The shape of each layer's weight, apart from the embeddings. */
export function decoderLayers({
  d_model: width,
  decoder_ffn_dim: inner,
  decoder_layers: count,
}: DecoderShape): Record<string, number[]> {
  const layers: Record<string, number[]> = {};
  for (let index = 0; index < count; index++) {
    const block = `${DECODER}.layers.${index}`;
    for (const attention of ["self_attn", "encoder_attn"]) {
      for (const role of ["q", "k", "v", "out"]) layers[`${block}.${attention}.${role}_proj`] = [width, width];
      layers[`${block}.${attention}_layer_norm`] = [width];
    }
    layers[`${block}.fc1`] = [inner, width];
    layers[`${block}.fc2`] = [width, inner];
    layers[`${block}.final_layer_norm`] = [width];
  }
  return { ...layers, [`${DECODER}.layer_norm`]: [width] };
}
