// The trainable weights and their optimiser state, laid end to end in memory that all workers share.
import { ENCODER, layerOf } from "../models/bert.ts";
import type { BertConfig } from "../models/config.ts";
import { floats, sizeOf, type Tensor } from "../tensor/tensor.ts";
import type { TrainingConfig } from "./config.ts";
import type { Task } from "./task.ts";

export interface Parameter {
  readonly name: string;
  /** The full learning rate of its part of the model. */
  readonly rate: number;
  readonly dims: readonly number[];
  readonly start: number;
  readonly end: number;
}

export interface Parameters {
  readonly layout: readonly Parameter[];
  readonly values: Float32Array;
  readonly momentum: Float32Array;
  readonly variance: Float32Array;
  /** One for each batch of a step. */
  readonly gradients: readonly Float32Array[];
}

const isInEncoder = (name: string): boolean => name.startsWith(`${ENCODER}.`);

export function isFrozenInEncoder(name: string, encoder: BertConfig, { fineTuneEncoder }: TrainingConfig): boolean {
  if (fineTuneEncoder === true || !isInEncoder(name)) return false;
  return layerOf(name) < Math.max(0, encoder.num_hidden_layers - (fineTuneEncoder || 0));
}

export function allocateParameters(
  model: Pick<Task<unknown>, "tensors" | "isTrainable">,
  config: TrainingConfig,
): Parameters {
  const ownRate = config.task === "tagger" ? config.learningRate.tagger : config.learningRate.decoder;
  const layout: Parameter[] = [];
  let size = 0;
  for (const [name, { dims }] of [...model.tensors].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (!model.isTrainable(name)) continue;
    const rate = isInEncoder(name) ? config.learningRate.encoder : ownRate;
    layout.push({ name, rate, dims, start: size, end: size + sizeOf(dims) });
    size += sizeOf(dims);
  }
  const shared = (): Float32Array => new Float32Array(new SharedArrayBuffer(size * Float32Array.BYTES_PER_ELEMENT));
  const values = shared();
  for (const { name, start } of layout) values.set((model.tensors.get(name) as Tensor).data, start);
  const gradients = Array.from({ length: config.batchesPerStep }, shared);
  return { layout, values, momentum: shared(), variance: shared(), gradients };
}

/** Named views of `flat`. */
export function unflatten(layout: readonly Parameter[], flat: Float32Array): Map<string, Tensor> {
  return new Map(layout.map(({ name, dims, start, end }) => [name, floats(dims, flat.subarray(start, end))]));
}
