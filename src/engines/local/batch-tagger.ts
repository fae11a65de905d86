// Runs a tagger on a batch.
import type { TaggerConfig } from "../../models/tagger/config.ts";
import { tagSearch } from "../../models/tagger/crf.ts";
import { type TaggerInput, TRANSITIONS, taggerFeeds, tagScores } from "../../models/tagger/tagger-model.ts";
import { entitiesOf, type Tagging, tagCount } from "../../models/tagger/tags.ts";
import { Weights } from "../../models/weights.ts";
import { Graph } from "../../tensor/graph.ts";
import { op } from "../../tensor/ops.ts";
import { release } from "../../tensor/release.ts";
import type { Tensors } from "../../tensor/safetensors.ts";
import { compile } from "../../tensor/session.ts";
import type { Tensor } from "../../tensor/tensor.ts";
import type { Batch } from "./batch.ts";
import { branchInputs } from "./graphs.ts";
import type { LowerEncoder } from "./lower-encoder.ts";

/** `lower` is for a tagger that shares layers. */
export async function createBatchTagger(
  config: TaggerConfig,
  tensors: Tensors,
  lower?: LowerEncoder,
): Promise<(batch: Batch<TaggerInput>) => Promise<Tagging[]>> {
  const graph = new Graph();
  const scores = tagScores(new Weights(graph, tensors), config, lower && branchInputs(graph));
  const session = await compile({ scores: op("LogSoftmax", [scores]) });
  const bestTags = tagSearch((tensors.get(TRANSITIONS) as Tensor).data, tagCount(config.classes));

  return async ({ sentences, sourceLength }) => {
    const { feeds, sentences: rows } = taggerFeeds(config, sentences, sourceLength);
    const branch = await lower?.branchOf(sentences, sourceLength);
    const { data, dims } = (await session.run(branch ? { ...feeds, branch } : feeds)).scores;
    const branchSize = (branch?.data.length ?? 0) / sentences.length;
    const taggings = rows.map(({ start, length }, index) => ({
      entities: entitiesOf(bestTags(data.subarray(start * dims[1], (start + length) * dims[1])), config.classes),
      inName: new Float32Array(length).map((_, unit) => 1 - Math.exp(data[(start + unit) * dims[1]])),
      branch: branch?.data.slice(index * branchSize, (index + 1) * branchSize),
    }));
    if (branch) release([branch]);
    return taggings;
  };
}
