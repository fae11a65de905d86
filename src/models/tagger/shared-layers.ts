// The lowest layers of a translator's encoder, which a tagger can read from without running them again.
import { createHash } from "node:crypto";
import type { Tensors } from "../../tensor/safetensors.ts";
import { bytesOf } from "../../tensor/tensor.ts";
import { ENCODER, layerOf } from "../bert.ts";

export function lowestLayers(tensors: Tensors, layers: number): Tensors {
  return new Map([...tensors].filter(([name]) => name.startsWith(`${ENCODER}.`) && layerOf(name) < layers));
}

/** The same for two models with the same tokenizer and lowest layers. Training changes a layer's norms, and int8 does not. */
export function fingerprint(tokenizer: string, tensors: Tensors, layers: number): string {
  const norms = [...lowestLayers(tensors, layers)]
    .filter(([name]) => name.includes("LayerNorm"))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return norms
    .reduce((hash, [, tensor]) => hash.update(bytesOf(tensor)), createHash("sha256").update(tokenizer))
    .digest("hex");
}
