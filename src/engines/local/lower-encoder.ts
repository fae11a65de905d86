// The encoder's lowest layers, which run once for both the tagger and the translator.

import type { TranslatorConfig } from "../../models/architecture.ts";
import { bertFeeds } from "../../models/bert.ts";
import type { Tensors } from "../../tensor/safetensors.ts";
import { compile } from "../../tensor/session.ts";
import { floats, type Tensor } from "../../tensor/tensor.ts";
import { lowerGraph } from "./graphs.ts";

export interface LowerEncoder {
  /** How many layers it has. */
  readonly cut: number;
  /** [sentences, sourceLength, width]. It runs only if a sentence does not bring its own from the tagger. */
  branchOf(
    sentences: readonly { ids: readonly number[]; branch?: Float32Array }[],
    sourceLength: number,
  ): Promise<Tensor>;
}

export async function createLowerEncoder(
  config: TranslatorConfig,
  tensors: Tensors,
  cut: number,
): Promise<LowerEncoder> {
  const session = await compile(lowerGraph(config, tensors, cut));
  return {
    cut,
    async branchOf(sentences, sourceLength) {
      const known = sentences.flatMap(({ branch }) => (branch ? [branch] : []));
      if (known.length < sentences.length) {
        return (
          await session.run(
            bertFeeds(
              config.encoder,
              sentences.map(({ ids }) => ids),
              sourceLength,
            ),
          )
        ).branch;
      }
      const joined = floats([known.length, sourceLength, config.encoder.hidden_size]);
      for (const [row, branch] of known.entries()) joined.data.set(branch, row * branch.length);
      return joined;
    },
  };
}
