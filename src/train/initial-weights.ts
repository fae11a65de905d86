// Random weights for new layers.
import type { Random } from "../tensor/random.ts";
import type { Tensors } from "../tensor/safetensors.ts";
import { floats, type Tensor } from "../tensor/tensor.ts";

export function uniform(dims: readonly number[], deviation: number, random: Random): Tensor {
  const tensor = floats(dims);
  for (let i = 0; i < tensor.data.length; i++) tensor.data[i] = (2 * random.uniform() - 1) * Math.sqrt(3) * deviation;
  return tensor;
}

/** A weight and a bias for each layer. One whose weight is a vector is a norm. */
export function randomLayers(layers: Readonly<Record<string, readonly number[]>>, random: Random): Tensors {
  const tensors: Tensors = new Map();
  for (const [layer, dims] of Object.entries(layers)) {
    const weight =
      dims.length === 2
        ? uniform(dims, 0.6 / Math.sqrt(dims[1]), random)
        : floats(dims, new Float32Array(dims[0]).fill(1));
    tensors.set(`${layer}.weight`, weight).set(`${layer}.bias`, floats([dims[0]]));
  }
  return tensors;
}
