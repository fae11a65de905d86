// A training thread. All state is in shared memory, so any thread can take any task.
import { workerData } from "piscina";
import type { ModelConfig } from "../models/config.ts";
import { inPrecision } from "../models/quantization.ts";
import type { TaggerConfig } from "../models/tagger/config.ts";
import { Weights } from "../models/weights.ts";
import { gradients } from "../tensor/gradients.ts";
import { Graph, type Value } from "../tensor/graph.ts";
import { Random } from "../tensor/random.ts";
import { compile } from "../tensor/session.ts";
import type { TrainingConfig } from "./config.ts";
import { createDropout } from "./dropout.ts";
import { OPTIMIZERS, rateShare } from "./optimizers.ts";
import { type Parameters, unflatten } from "./parameters.ts";
import { STREAMS } from "./streams.ts";
import { taggerObjective } from "./tagger/objective.ts";
import type { Objective, Task } from "./task.ts";
import { translatorObjective } from "./translator/objective.ts";

export interface TrainingWorkerData extends Pick<Task<unknown>, "modelConfig" | "steps" | "largestActivation"> {
  readonly config: TrainingConfig;
  readonly frozen: Task<unknown>["tensors"];
  readonly parameters: Parameters;
}

const { config, modelConfig, steps, largestActivation, frozen, parameters } = workerData as TrainingWorkerData;
const { layout } = parameters;

const graph = new Graph();
const dropout = createDropout(graph, config.dropout, largestActivation, new Random(config.seed, STREAMS.noise));
const trainable = new Set(layout.map(({ name }) => name));
const int8 = config.precision === "int8";
const weights = new Weights(graph, inPrecision(frozen, config.precision), { trainable, int8, dropout: dropout.apply });
const objective: Objective<unknown> =
  config.task === "tagger"
    ? await taggerObjective(weights, modelConfig as TaggerConfig)
    : translatorObjective(weights, modelConfig as ModelConfig, config);
const { loss } = objective;
const session = await compile<Record<string, Value>>(
  { loss, ...gradients(loss, weights.inputs) },
  { keepsMemory: true },
);

// The runtime refuses shared memory, so each thread reads a copy.
const ownValues = new Float32Array(parameters.values.length);
const weightFeeds = Object.fromEntries(unflatten(layout, ownValues));

export interface BackwardTask {
  readonly step: number;
  readonly batch: number;
  readonly examples: readonly unknown[];
  readonly labelWeight: number;
}

/** Stores the batch's gradient, and gives its share of the step's loss. */
export async function backward({ step, batch, examples, labelWeight }: BackwardTask): Promise<number> {
  const random = new Random(config.seed, STREAMS.batch, step, batch);
  ownValues.set(parameters.values);
  const given = { ...weightFeeds, ...dropout.feeds(new Random(config.seed, STREAMS.noise, step, batch)) };
  const prepared = await objective.feeds(examples, labelWeight, random, given);
  const results = await session.run({ ...given, ...prepared.feeds });
  for (const { name, start } of layout) parameters.gradients[batch].set(results[name].data, start);
  return prepared.loss ?? results.loss.data[0];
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
  for (const { rate: fullRate, dims, start, end } of layout) {
    const view = (flat: Float32Array): Float32Array => flat.subarray(Math.max(start, from), Math.min(end, to));
    const [values, gradient, momentum, variance] = [
      parameters.values,
      parameters.gradients[0],
      parameters.momentum,
      parameters.variance,
    ].map(view);
    const rate = fullRate * rateShare(step, { ...config, steps });
    const weightDecay = dims.length > 1 ? config.weightDecay : 0;
    OPTIMIZERS[config.optimizer]({ values, gradient, momentum, variance }, { step, rate, weightDecay, gradientScale });
  }
}
