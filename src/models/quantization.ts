// Converts a model's matrices between float32 and int8. An int8 matrix `x.weight` has its row scales in `x.weight_scale`.
import { dequantize, quantize } from "../tensor/int8.ts";
import type { Tensors } from "../tensor/safetensors.ts";
import { floats, type Tensor } from "../tensor/tensor.ts";

export const PRECISIONS = ["int8", "float32"] as const;
export type Precision = (typeof PRECISIONS)[number];

export const scalesName = (name: string): string => `${name}_scale`;

export const rangeName = (layer: string): string => `${layer}.input_range`;

type Ranged = { readonly koyu_input_ranges?: Readonly<Record<string, readonly number[]>> };

/** Adds a config's input ranges, where `Weights` finds them. They are not stored so, since `transformers` has no such weights. */
export function withRanges(tensors: Tensors, { koyu_input_ranges: ranges = {} }: object & Ranged): Tensors {
  const added = Object.entries(ranges).map(
    ([layer, range]) => [rangeName(layer), floats([2], Float32Array.from(range))] as const,
  );
  return new Map([...tensors, ...added]);
}

// These are small, and their rounding errors would reach every token.
const KEPT_IN_FLOAT = /position|token_type|transitions|_scale$/;

/** Tells `transformers` how to read an int8 folder, which is in the layout of the compressed-tensors library. */
export const QUANTIZATION_CONFIG = {
  quant_method: "compressed-tensors",
  format: "naive-quantized",
  quantization_status: "compressed",
  dequantize: true,
  ignore: ["re:.*position", "re:.*token_type", "re:.*pooler", "re:.*lm_head"],
  config_groups: {
    rows: {
      format: "naive-quantized",
      targets: ["Linear", "Embedding"],
      weights: { num_bits: 8, type: "int", symmetric: true, strategy: "channel" },
    },
  },
};

function toInt8(tensors: Tensors): Tensors {
  const converted: Tensors = new Map(tensors);
  for (const [name, tensor] of tensors) {
    if (tensor.type !== "float32" || tensor.dims.length !== 2 || KEPT_IN_FLOAT.test(name)) continue;
    const { values, scales } = quantize(tensor);
    converted.set(name, values).set(scalesName(name), scales);
  }
  return converted;
}

function toFloat32(tensors: Tensors): Tensors {
  const converted: Tensors = new Map(tensors);
  for (const [name, values] of tensors) {
    if (values.type !== "int8") continue;
    converted.set(name, dequantize({ values, scales: tensors.get(scalesName(name)) as Tensor }));
    converted.delete(scalesName(name));
  }
  return converted;
}

export function inPrecision(tensors: Tensors, precision: Precision): Tensors {
  return precision === "int8" ? toInt8(tensors) : toFloat32(tensors);
}
