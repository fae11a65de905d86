// The graphs that read a given translation. One encodes its source, and the others take those keys and values.
import { bertLayers } from "../../models/bert.ts";
import type { ModelConfig } from "../../models/config.ts";
import { decoder, TARGET_EMBEDDINGS } from "../../models/decoder.ts";
import { PAD, SLOT_COUNT, slotId } from "../../models/special-tokens.ts";
import { markedKeyValues } from "../../models/translation-model.ts";
import { timesColumns, Weights } from "../../models/weights.ts";
import { Graph, type Value } from "../../tensor/graph.ts";
import { op, project } from "../../tensor/ops.ts";
import type { Tensors } from "../../tensor/safetensors.ts";
import { ints } from "../../tensor/tensor.ts";
import { attendedInputs, branchInputs, cacheNames, named } from "./graphs.ts";

export function keyValueGraph(config: ModelConfig, tensors: Tensors, cut: number): Record<string, Value> {
  const weights = new Weights(new Graph(), tensors);
  const { states } = bertLayers(weights, config.encoder, branchInputs(weights.graph), cut);
  return named(cacheNames("source", config), markedKeyValues(weights, config, states));
}

/** [1, tokens, width] */
function givenStates(weights: Weights, config: ModelConfig): Value {
  const { graph } = weights;
  return decoder(weights, config.decoder, {
    ids: graph.input("targetIds", "int32"),
    positions: graph.input("targetPositions", "int32"),
    mask: graph.input("targetMask", "float32"),
    source: attendedInputs(graph, "source", config),
  }).states;
}

/** The log-probabilities at `wanted`, which are places in [tokens, vocabulary]. */
export function likelihoodGraph(config: ModelConfig, tensors: Tensors): { scores: Value } {
  const graph = new Graph();
  const weights = new Weights(graph, tensors);
  const scores = op("LogSoftmax", [timesColumns(givenStates(weights, config), weights.columns(TARGET_EMBEDDINGS))]);
  return { scores: op("Gather", [op("Reshape", [scores, graph.list(-1)]), graph.input("wanted", "int32")]) };
}

/** [1, tokens, 1 + slots]: which marked name each token belongs to. Padding's embedding stands for none. */
export function pointerGraph(config: ModelConfig, tensors: Tensors): { scores: Value } {
  const weights = new Weights(new Graph(), tensors);
  const ids = Int32Array.of(PAD, ...Array.from({ length: SLOT_COUNT }, (_, slot) => slotId(slot)));
  const answers = weights.rows(TARGET_EMBEDDINGS, weights.graph.literal(ints([ids.length], ids)));
  return { scores: op("LogSoftmax", [project(givenStates(weights, config), answers)]) };
}
