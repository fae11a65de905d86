// Reads given translations with a model: how likely they are, and where their names stand. Sentences run one at a time
// without padding, so no result depends on its neighbours.
import { POINTER_COLUMNS } from "../../models/aligner.ts";
import { HIDDEN } from "../../models/attention.ts";
import type { ModelConfig } from "../../models/config.ts";
import type { MarkedSource } from "../../models/source-tokenizer.ts";
import { END, UNKNOWN } from "../../models/special-tokens.ts";
import { sourceFeeds } from "../../models/translation-model.ts";
import type { Tensors } from "../../tensor/safetensors.ts";
import { compile, type Feeds, type Session } from "../../tensor/session.ts";
import { floats, ints, type Tensor } from "../../tensor/tensor.ts";
import { keyValueGraph, likelihoodGraph, pointerGraph } from "./alignment-graphs.ts";
import type { Batch } from "./batch.ts";
import type { LowerEncoder } from "./lower-encoder.ts";
import { type PrefixTree, prefixTrees } from "./prefix-trees.ts";

export interface GivenTargets extends MarkedSource {
  /** Pointing reads only the first. */
  readonly targets: readonly (readonly number[])[];
}

export type BatchReader = (batch: Batch<GivenTargets>) => Promise<Float32Array[]>;

const TREE_SIZE = 192;

const list = (numbers: readonly number[]): Tensor<"int32"> => ints([numbers.length], Int32Array.from(numbers));
const row = (numbers: readonly number[]): Tensor<"int32"> => ({ ...list(numbers), dims: [1, numbers.length] });

function treeFeeds({ nodes, paths }: PrefixTree, vocabulary: number): Feeds {
  const size = nodes.length;
  // A node sees what its parent sees, and itself.
  const mask = new Float32Array(size * size).fill(HIDDEN);
  for (const [node, { parent }] of nodes.entries()) {
    mask.copyWithin(node * size, parent * size, (parent + 1) * size);
    mask[node * size + node] = 0;
  }
  return {
    targetIds: row(nodes.map(({ token }) => token)),
    targetPositions: list(nodes.map(({ depth }) => depth)),
    targetMask: floats([size, size], mask),
    wanted: list(paths.flatMap((path) => path.nodes.map((node, at) => node * vocabulary + path.next[at]))),
  };
}

export async function createBatchAligner(
  config: ModelConfig,
  tensors: Tensors,
  lower: LowerEncoder,
): Promise<Record<"likelihoods" | "point", BatchReader>> {
  const encoder = await compile(keyValueGraph(config, tensors, lower.cut));

  /** Each graph holds a copy of the decoder, and most runs use only one of them. */
  function reader(
    graph: typeof pointerGraph,
    read: (run: (feeds: Feeds) => Promise<Float32Array>, sentence: GivenTargets) => Promise<Float32Array>,
  ): BatchReader {
    let compiled: Session<ReturnType<typeof graph>> | undefined;
    return async ({ sentences }) => {
      compiled ??= await compile(graph(config, tensors));
      const session = compiled;
      const results: Float32Array[] = [];
      for (const sentence of sentences) {
        const given = sourceFeeds(config, [sentence], sentence.ids.length);
        const source = await encoder.run({ ...given, branch: await lower.branchOf([sentence], sentence.ids.length) });
        const run = async (feeds: Feeds): Promise<Float32Array> =>
          (await session.run({ ...given, ...source, ...feeds })).scores.data;
        results.push(await read(run, sentence));
      }
      return results;
    };
  }

  return {
    likelihoods: reader(likelihoodGraph, async (run, { targets }) => {
      const means = new Float32Array(targets.length);
      for (const tree of prefixTrees(targets, TREE_SIZE)) {
        const scores = await run(treeFeeds(tree, config.decoder.vocab_size));
        let at = 0;
        for (const { sequence, next } of tree.paths)
          means[sequence] = next.reduce((sum) => sum + scores[at++], 0) / next.length;
      }
      return means;
    }),
    // The unknown token in the start's place tells the decoder to point. Every token sees all the others.
    point: reader(pointerGraph, async (run, { targets: [target] }) => {
      const ids = [UNKNOWN, ...target, END];
      const scores = await run({
        targetIds: row(ids),
        targetPositions: list([...ids.keys()]),
        targetMask: floats([1]),
      });
      return scores.slice(POINTER_COLUMNS, -POINTER_COLUMNS);
    }),
  };
}
