// The BERT encoder (Devlin et al. 2019), which RoBERTa and XLM-R share. Weights have the names that `transformers` gives them.
// Marian's encoder has the same layers on plainer embeddings.
import type { Value } from "../tensor/graph.ts";
import { ACTIVATIONS } from "../tensor/nonlinear.ts";
import { add, addBias, multiply } from "../tensor/ops.ts";
import { floats, ints, type Tensor } from "../tensor/tensor.ts";
import type { EncoderShape } from "./architecture.ts";
import { attend, HIDDEN, splitHeads } from "./attention.ts";
import type { Weights } from "./weights.ts";

/** Where the encoder's weights live in a translation model. */
export const ENCODER = "encoder";
export const SOURCE_EMBEDDINGS = `${ENCODER}.embeddings.word_embeddings.weight`;
export const SOURCE_POSITIONS = `${ENCODER}.embeddings.position_embeddings.weight`;

/** The layer that a weight of the encoder belongs to. The embeddings are layer -1. */
export function layerOf(name: string): number {
  return Number(/\.layer\.(\d+)\./.exec(name)?.[1] ?? -1);
}

// RoBERTa counts positions from just after the padding id.
const firstPosition = (config: EncoderShape): number =>
  config.model_type.endsWith("roberta") ? config.pad_token_id + 1 : 0;

export type BertFeeds = {
  /** [batch, length] */
  readonly sourceIds: Tensor<"int32">;
  readonly sourcePositions: Tensor<"int32">;
  /** [batch, 1, 1, length] */
  readonly sourceMask: Tensor;
};

/** Pads each row of ids to `length`. */
export function bertFeeds(config: EncoderShape, rows: readonly (readonly number[])[], length: number): BertFeeds {
  const sourceIds = ints([rows.length, length]);
  const sourcePositions = ints([rows.length, length]);
  const sourceMask = floats([rows.length, 1, 1, length]);
  for (const [row, ids] of rows.entries()) {
    const start = row * length;
    sourceIds.data.set(ids, start);
    for (let i = 0; i < ids.length; i++) sourcePositions.data[start + i] = firstPosition(config) + i;
    sourceMask.data.fill(HIDDEN, start + ids.length, start + length);
  }
  return { sourceIds, sourcePositions, sourceMask };
}

export interface EncoderStates {
  /** [batch, length, width] */
  readonly states: Value;
  readonly mask?: Value;
}

const norm = (weights: Weights, config: EncoderShape, x: Value, layer: string): Value =>
  weights.norm(x, `${layer}.LayerNorm`, config.layer_norm_eps);

/** Declares the inputs of `bertFeeds`, and gives the input of the first layer. */
export function bertEmbeddings(weights: Weights, config: EncoderShape): EncoderStates {
  const { graph } = weights;
  const embeddings = `${ENCODER}.embeddings`;
  const words = weights.rows(SOURCE_EMBEDDINGS, graph.input("sourceIds", "int32"));
  const positions = weights.rows(SOURCE_POSITIONS, graph.input("sourcePositions", "int32"));
  const mask = graph.input("sourceMask", "float32");
  if (config.model_type === "marian") {
    const scale = graph.scalar(config.scale_embedding ? Math.sqrt(config.hidden_size) : 1);
    return { states: add(multiply(words, scale), positions), mask };
  }
  const firstSegment = weights.rows(`${embeddings}.token_type_embeddings.weight`, graph.literal(ints([])));
  const states = weights.dropout(norm(weights, config, addBias(add(words, positions), firstSegment), embeddings));
  return { states, mask };
}

/** Runs the layers from `first` up to, but not including, `end`. */
export function bertLayers(
  weights: Weights,
  config: EncoderShape,
  { states, mask }: EncoderStates,
  first = 0,
  end = config.num_hidden_layers,
): EncoderStates {
  const heads = { count: config.num_attention_heads, width: config.hidden_size / config.num_attention_heads };
  const activate = ACTIVATIONS[config.hidden_act];
  const output = (x: Value, residual: Value, layer: string): Value =>
    norm(weights, config, add(weights.dropout(weights.dense(x, `${layer}.dense`)), residual), layer);
  for (let index = first; index < end; index++) {
    const layer = `${ENCODER}.encoder.layer.${index}`;
    const [queries, keys, values] = ["query", "key", "value"].map((role) =>
      weights.dense(states, `${layer}.attention.self.${role}`),
    );
    const context = attend(queries, heads, { keys: splitHeads(keys, heads), values: splitHeads(values, heads), mask });
    states = output(context, states, `${layer}.attention.output`);
    states = output(activate(weights.dense(states, `${layer}.intermediate.dense`)), states, `${layer}.output`);
  }
  return { states, mask };
}

export function bert(weights: Weights, config: EncoderShape): EncoderStates {
  return bertLayers(weights, config, bertEmbeddings(weights, config));
}
