// The graphs that search runs: two read a batch of sentences, and one takes a step for all their beams.

import type { TranslatorConfig } from "../../models/architecture.ts";
import type { Attended } from "../../models/attention.ts";
import { bertEmbeddings, bertLayers, type EncoderStates } from "../../models/bert.ts";
import { decoder, TARGET_EMBEDDINGS, vocabularyLogits } from "../../models/decoder.ts";
import { markedKeyValues } from "../../models/translation-model.ts";
import { type Columns, timesColumns, Weights } from "../../models/weights.ts";
import { Graph, type Value } from "../../tensor/graph.ts";
import { op } from "../../tensor/ops.ts";
import type { Tensors } from "../../tensor/safetensors.ts";
import type { DType } from "../../tensor/tensor.ts";

/** The names of each layer's keys and values: `source.0.keys`, `past.1.values`. */
export function cacheNames(group: "source" | "past", config: TranslatorConfig): string[] {
  return Array.from({ length: config.decoder.decoder_layers }, (_, layer) => [
    `${group}.${layer}.keys`,
    `${group}.${layer}.values`,
  ]).flat();
}

export function named(
  names: readonly string[],
  layers: readonly { keys: Value; values: Value }[],
): Record<string, Value> {
  return Object.fromEntries(
    layers.flatMap(({ keys, values }) => [keys, values]).map((value, index) => [names[index], value]),
  );
}

export function attendedInputs(graph: Graph, group: "source" | "past", config: TranslatorConfig): Attended[] {
  const mask = graph.input(`${group}Mask`, "float32");
  const inputs = cacheNames(group, config).map((name) => graph.input(name, "float32"));
  return Array.from({ length: inputs.length / 2 }, (_, layer) => ({
    keys: inputs[2 * layer],
    values: inputs[2 * layer + 1],
    mask,
  }));
}

/** The encoder is cut where a tagger branches off it. This is the part below, whose output is called the branch. */
export function lowerGraph(config: TranslatorConfig, tensors: Tensors, cut: number): { branch: Value } {
  const weights = new Weights(new Graph(), tensors);
  // Its sentences are all of one length, so it needs no mask.
  const { states } = bertEmbeddings(weights, config.encoder);
  return { branch: bertLayers(weights, config.encoder, { states }, 0, cut).states };
}

export function branchInputs(graph: Graph): EncoderStates {
  return { states: graph.input("branch", "float32"), mask: graph.input("sourceMask", "float32") };
}

/** The rest of the encoder. Its outputs are inputs of the step graph, under the same names. */
export function sourceGraph(
  config: TranslatorConfig,
  tensors: Tensors,
  cut: number,
  shortlisted: boolean,
): Record<string, Value<DType>> {
  const weights = new Weights(new Graph(), tensors);
  const { states } = bertLayers(weights, config.encoder, branchInputs(weights.graph), cut);
  const layers = markedKeyValues(weights, config, states);
  const outputLayer = shortlisted && weights.columns(TARGET_EMBEDDINGS, weights.graph.input("batchPieces", "int32"));
  return { ...named(cacheNames("source", config), layers), ...outputLayer };
}

export type StepOutputs = {
  /** [rows, topCount], as places in each sentence's shortlist, or without one as pieces. */
  readonly topPlaces: Value<"int32">;
  readonly topScores: Value;
  /** The log-probabilities at the input `leadingPlaces`, [rows, places]. */
  readonly leadingScores: Value;
};

/** From an input with a list for each sentence, the list of each row's sentence. */
type ListsOfRows = (input: string) => Value<"int32">;

/** [rows, width] → [rows, places in a shortlist] */
function listedLogits(weights: Weights, states: Value, listsOfRows: ListsOfRows): Value {
  const { graph } = weights;
  const outputLayer: Columns = weights.isInt8(TARGET_EMBEDDINGS)
    ? { values: graph.input("values", "int8"), scales: graph.input("scales", "float32") }
    : { values: graph.input("values", "float32") };
  const batchLogits = timesColumns(states, outputLayer); // [rows, pieces of any shortlist in the batch]
  // Each sentence is normalised over its own shortlist alone, whatever else is in the batch.
  return op("GatherElements", [batchLogits, listsOfRows("listedColumns")], { axis: 1 });
}

/** A row is a living hypothesis. Besides `StepOutputs`, it gives this step's keys and values under the past ones' names. */
export function stepGraph(config: TranslatorConfig, tensors: Tensors, shortlisted: boolean): StepOutputs {
  const graph = new Graph();
  const weights = new Weights(graph, tensors);
  const { states, present } = decoder(weights, config.decoder, {
    ids: graph.input("lastTokens", "int32"),
    positions: graph.input("position", "int32"),
    mask: graph.input("ownBeamMask", "float32"),
    source: attendedInputs(graph, "source", config),
    past: attendedInputs(graph, "past", config),
    packing: { spread: graph.input("spread", "int32"), collect: graph.input("collect", "int32") },
  });
  const sentences = graph.input("sentenceOfRow", "int32");
  const listsOfRows: ListsOfRows = (input) => op("Gather", [graph.input(input, "int32"), sentences]);
  const logits = shortlisted ? listedLogits(weights, states, listsOfRows) : vocabularyLogits(weights, states);
  const scores = op("LogSoftmax", [logits]);
  const [topScores, topPlaces] = graph.node("TopK", [scores, graph.input("topCount", "int64")], ["float32", "int64"]);
  const leadingScores = op("GatherElements", [scores, listsOfRows("leadingPlaces")], { axis: 1 });
  return {
    ...named(cacheNames("past", config), present),
    topPlaces: graph.cast(topPlaces, "int32"),
    topScores,
    leadingScores,
  };
}
