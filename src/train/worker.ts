// A training thread. All state is in shared memory, so any thread can take any task.
import { workerData } from "piscina";
import type { TranslationModel } from "../models/model-folder.ts";
import { inPrecision } from "../models/quantization.ts";
import { Weights } from "../models/weights.ts";
import { gradients } from "../tensor/gradients.ts";
import { Graph, type Value } from "../tensor/graph.ts";
import { Random } from "../tensor/random.ts";
import { compile } from "../tensor/session.ts";
import type { Example } from "./batches.ts";
import type { TrainingConfig } from "./config.ts";
import { createDropout } from "./dropout.ts";
import { lossFeeds, translationLoss } from "./objective.ts";
import { OPTIMIZERS, rateShare } from "./optimizers.ts";
import { type Parameters, unflatten } from "./parameters.ts";
import { drawCandidates } from "./sampled-softmax.ts";
import { STREAMS } from "./streams.ts";

export interface TrainingWorkerData {
  readonly config: TrainingConfig;
  readonly model: Pick<TranslationModel, "config" | "tensors">;
  readonly parameters: Parameters;
}

const { config, model, parameters } = workerData as TrainingWorkerData;
const { layout } = parameters;

const graph = new Graph();
const mostTokens = 2 * config.batchTokens + config.longestSentence;
const noise = new Random(config.seed, STREAMS.noise);
const dropout = createDropout(graph, config.dropout, mostTokens * model.config.decoder.d_model, noise);
const trainable = new Set(layout.map(({ name }) => name));
const frozen = new Map([...model.tensors].filter(([name]) => !trainable.has(name)));
const int8 = config.precision === "int8";
const weights = new Weights(graph, inPrecision(frozen, config.precision), { trainable, int8, dropout: dropout.apply });
const loss = translationLoss(weights, model.config, config.labelSmoothing);
const session = await compile<Record<string, Value>>({ loss, ...gradients(loss, weights.inputs) });

// The runtime refuses shared memory, so each thread reads a copy.
const ownValues = new Float32Array(parameters.values.length);
const weightFeeds = Object.fromEntries(unflatten(layout, ownValues));

export interface BackwardTask {
  readonly step: number;
  readonly batch: number;
  readonly examples: readonly Example[];
  readonly labelWeight: number;
}

/** Stores the batch's gradient, and gives its share of the step's loss. */
export async function backward({ step, batch, examples, labelWeight }: BackwardTask): Promise<number> {
  const random = new Random(config.seed, STREAMS.batch, step, batch);
  const vocabulary = model.config.decoder.vocab_size;
  const candidates = drawCandidates(examples, vocabulary, config.sampledSoftmax ?? vocabulary, random);
  ownValues.set(parameters.values);
  const feeds = lossFeeds(model.config, examples, candidates, labelWeight);
  const results = await session.run({ ...weightFeeds, ...feeds, ...dropout.feeds(random) });
  for (const { name, start } of layout) parameters.gradients[batch].set(results[name].data, start);
  return results.loss.data[0];
}

/** The parameters are dealt into as many slices as a step has batches. */
function sliceRange(slice: number): [number, number] {
  const size = Math.ceil(parameters.values.length / config.batchesPerStep);
  return [slice * size, (slice + 1) * size];
}

/** Sums a slice of the batches' gradients into the first, and gives the sum's squared length. */
export function sumGradients(slice: number): number {
  const [total, ...others] = parameters.gradients.map((gradient) => gradient.subarray(...sliceRange(slice)));
  for (const other of others) for (let i = 0; i < total.length; i++) total[i] += other[i];
  let squares = 0;
  for (let i = 0; i < total.length; i++) squares += total[i] * total[i];
  return squares;
}

export interface UpdateTask {
  readonly step: number;
  readonly slice: number;
  readonly gradientScale: number;
}

export function update({ step, slice, gradientScale }: UpdateTask): void {
  const [from, to] = sliceRange(slice);
  for (const { part, dims, start, end } of layout) {
    const view = (flat: Float32Array): Float32Array => flat.subarray(Math.max(start, from), Math.min(end, to));
    const [values, gradient, momentum, variance] = [
      parameters.values,
      parameters.gradients[0],
      parameters.momentum,
      parameters.variance,
    ].map(view);
    const rate = config.learningRate[part] * rateShare(step, config);
    const weightDecay = dims.length > 1 ? config.weightDecay : 0;
    OPTIMIZERS[config.optimizer]({ values, gradient, momentum, variance }, { step, rate, weightDecay, gradientScale });
  }
}
