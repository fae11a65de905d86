// The encoder's lowest layers, which run once for both the tagger and the translator.

import type { TranslatorConfig } from "../../models/architecture.ts";
import { bertFeeds } from "../../models/bert.ts";
import { release } from "../../tensor/release.ts";
import type { Tensors } from "../../tensor/safetensors.ts";
import { compile } from "../../tensor/session.ts";
import { floats, type Tensor } from "../../tensor/tensor.ts";
import { lowerGraph } from "./graphs.ts";

interface Encodable {
  readonly ids: readonly number[];
  readonly branch?: Float32Array;
}

export interface LowerEncoder {
  /** How many layers it has. */
  readonly cut: number;
  /** [sentences, sourceLength, width]. It uses up the branches that sentences bring from the tagger, and runs for the rest. */
  branchOf(sentences: readonly Encodable[], sourceLength: number): Promise<Tensor>;
}

/** More tokens than this at once, and their activations fall out of the processor's second-level cache. */
const TOKENS_PER_RUN = 96;

/** The rows that lack a branch, in groups of one length. */
function runsOf(sentences: readonly Encodable[]): number[][] {
  const runs: number[][] = [];
  const open = new Map<number, number[]>();
  for (const [row, { ids, branch }] of sentences.entries()) {
    if (branch) continue;
    const run = open.get(ids.length) ?? [];
    if (run.push(row) === 1) runs.push(run);
    open.set(ids.length, run.length * ids.length < TOKENS_PER_RUN ? run : []);
  }
  return runs;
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
      const size = sourceLength * config.encoder.hidden_size;
      const joined = floats([sentences.length, sourceLength, config.encoder.hidden_size]);
      for (const [row, { branch }] of sentences.entries()) if (branch) joined.data.set(branch, row * size);
      release(sentences.flatMap(({ branch }) => (branch ? [{ data: branch }] : [])));
      for (const rows of runsOf(sentences)) {
        const ids = rows.map((row) => sentences[row].ids);
        const { data } = (await session.run(bertFeeds(config.encoder, ids, ids[0].length))).branch;
        const unpadded = data.length / rows.length;
        for (const [at, row] of rows.entries())
          joined.data.set(data.subarray(at * unpadded, (at + 1) * unpadded), row * size);
        release([{ data }]);
      }
      return joined;
    },
  };
}
