// The translator's training loss as a graph, and a batch as that graph's inputs.
import { HIDDEN } from "../../models/attention.ts";
import { bert } from "../../models/bert.ts";
import type { ModelConfig } from "../../models/config.ts";
import { decoder, TARGET_EMBEDDINGS } from "../../models/decoder.ts";

import { markedKeyValues, sourceFeeds } from "../../models/translation-model.ts";
import type { Weights } from "../../models/weights.ts";
import type { Value } from "../../tensor/graph.ts";
import { crossEntropy } from "../../tensor/nonlinear.ts";
import { add, project, reshape } from "../../tensor/ops.ts";
import type { Feeds } from "../../tensor/session.ts";
import { floats, ints } from "../../tensor/tensor.ts";
import type { TranslatorTraining } from "../config.ts";
import type { Objective } from "../task.ts";
import { decoderSide, type Example, labelCount } from "./example.ts";
import { type Candidates, drawCandidates } from "./sampled-softmax.ts";

/** The decoder's states when it is given the true translation, [batch, length, width]. */
export function targetStates(weights: Weights, config: ModelConfig): Value {
  const { graph } = weights;
  const { states: source, mask } = bert(weights, config.encoder);
  const layers = markedKeyValues(weights, config, source);
  const { states } = decoder(weights, config.decoder, {
    ids: graph.input("targetIds", "int32"),
    positions: graph.input("targetPositions", "int32"),
    mask: graph.input("targetMask", "float32"),
    source: layers.map((layer) => ({ ...layer, mask })),
  });
  return states;
}

export function translationLoss(weights: Weights, config: ModelConfig, labelSmoothing: number): Value {
  const { graph } = weights;
  const states = targetStates(weights, config);
  const candidates = weights.rows(TARGET_EMBEDDINGS, graph.input("candidates", "int32"));
  const logits = project(reshape(states, [-1, config.decoder.d_model]), candidates); // [tokens, candidates]
  const corrected = add(logits, graph.input("corrections", "float32"));
  return crossEntropy(
    corrected,
    graph.input("labels", "int32"),
    graph.input("labelWeights", "float32"),
    labelSmoothing,
  );
}

/** Each label counts `labelWeight` in the loss. */
export function lossFeeds(
  config: ModelConfig,
  examples: readonly Example[],
  candidates: Candidates,
  labelWeight: number,
): Feeds {
  const length = Math.max(...examples.map(labelCount));
  const targetIds = ints([examples.length, length]);
  const labels = ints([examples.length * length, 1]);
  const labelWeights = floats(labels.dims);
  const columns = new Map(Array.from(candidates.ids, (id, column) => [id, column]));
  const targetMask = floats([examples.length, 1, length, length]);
  for (const [row, example] of examples.entries()) {
    const start = row * length;
    const { inputs, labels: answers } = decoderSide(example);
    targetIds.data.set(inputs, start);
    for (const [at, id] of answers.entries()) labels.data[start + at] = columns.get(id) as number;
    labelWeights.data.fill(labelWeight, start, start + inputs.length);
    for (let at = 0; at < length; at++) {
      const visible = example.pointed ? inputs.length : at + 1;
      targetMask.data.fill(HIDDEN, (start + at) * length + visible, (start + at + 1) * length);
    }
  }
  const sources = examples.map(({ source }) => source);
  return {
    ...sourceFeeds(config, sources, Math.max(...sources.map(({ ids }) => ids.length))),
    targetIds,
    targetPositions: ints([length], Int32Array.from(Array(length).keys())),
    targetMask,
    candidates: ints([candidates.ids.length], candidates.ids),
    corrections: floats([candidates.ids.length], candidates.corrections),
    labels,
    labelWeights,
  };
}

export function translatorObjective(
  weights: Weights,
  config: ModelConfig,
  training: TranslatorTraining,
): Objective<Example> {
  const vocabulary = config.decoder.vocab_size;
  return {
    loss: translationLoss(weights, config, training.labelSmoothing),
    async feeds(examples, labelWeight, random) {
      const candidates = drawCandidates(examples, vocabulary, training.sampledSoftmax ?? vocabulary, random);
      return { feeds: lossFeeds(config, examples, candidates, labelWeight) };
    },
  };
}
