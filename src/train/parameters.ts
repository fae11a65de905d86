// The trainable weights and their optimiser state, laid end to end in memory that all workers share.
import { ENCODER, layerOf } from "../models/bert.ts";
import { TARGET_POSITIONS } from "../models/decoder.ts";
import type { TranslationModel } from "../models/model-folder.ts";
import { floats, sizeOf, type Tensor } from "../tensor/tensor.ts";
import type { TrainingConfig } from "./config.ts";

export interface Parameter {
  readonly name: string;
  readonly part: "encoder" | "decoder";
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

function lowestTrainedLayer(model: TranslationModel, { fineTuneEncoder }: TrainingConfig): number {
  if (fineTuneEncoder === true) return -1;
  return Math.max(0, model.config.encoder.num_hidden_layers - (fineTuneEncoder || 0));
}

/** `model` must be in float32. */
export function allocateParameters(model: TranslationModel, config: TrainingConfig): Parameters {
  const layout: Parameter[] = [];
  let size = 0;
  for (const [name, { dims }] of [...model.tensors].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const part = name.startsWith(ENCODER) ? "encoder" : "decoder";
    if (name === TARGET_POSITIONS || (part === "encoder" && layerOf(name) < lowestTrainedLayer(model, config)))
      continue;
    layout.push({ name, part, dims, start: size, end: size + sizeOf(dims) });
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
