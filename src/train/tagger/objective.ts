// A tagger's loss: cross-entropy for each character, or a CRF's likelihood for each sentence.
import type { TaggerConfig } from "../../models/tagger/config.ts";
import { crfLoss } from "../../models/tagger/crf.ts";
import { type TaggerInput, TRANSITIONS, taggerFeeds, tagScores } from "../../models/tagger/tagger-model.ts";
import type { Weights } from "../../models/weights.ts";
import type { Value } from "../../tensor/graph.ts";
import { crossEntropy } from "../../tensor/nonlinear.ts";
import { add, multiply, sumOver } from "../../tensor/ops.ts";
import { compile } from "../../tensor/session.ts";
import { floats, ints, type Tensor } from "../../tensor/tensor.ts";
import type { Objective } from "../task.ts";

export interface TaggedExample extends TaggerInput {
  readonly tags: Uint8Array;
}

export const batchFeeds = (config: TaggerConfig, examples: readonly TaggedExample[]): ReturnType<typeof taggerFeeds> =>
  taggerFeeds(config, examples, Math.max(...examples.map(({ ids }) => ids.length)));

function characterObjective(scores: Value, config: TaggerConfig): Objective<TaggedExample> {
  const { graph } = scores;
  return {
    loss: crossEntropy(scores, graph.input("labels", "int32"), graph.input("labelWeights", "float32"), 0),
    async feeds(examples, labelWeight) {
      const tags = Int32Array.from([0, ...examples.flatMap((example) => [...example.tags])]);
      const labelWeights = floats([tags.length, 1], new Float32Array(tags.length).fill(labelWeight, 1));
      return { feeds: { ...batchFeeds(config, examples).feeds, labels: ints([tags.length, 1], tags), labelWeights } };
    },
  };
}

/**
 * The CRF's recursion runs outside the graph, on scores from a first pass. The graph's loss is then the scores times their
 * gradient, which has the same gradient as the likelihood.
 */
async function crfObjective(
  scores: Value,
  transitions: Value,
  config: TaggerConfig,
): Promise<Objective<TaggedExample>> {
  const firstPass = await compile({ scores });
  const against = (x: Value, gradient: string): Value =>
    sumOver(sumOver(multiply(x, x.graph.input(gradient, "float32")), 1), 0);
  return {
    loss: add(against(scores, "scoreGradient"), against(transitions, "transitionGradient")),
    async feeds(examples, labelWeight, _, given) {
      const { feeds, sentences } = batchFeeds(config, examples);
      const all = (await firstPass.run({ ...given, ...feeds })).scores;
      const links = given[TRANSITIONS] as Tensor;
      const [scoreGradient, transitionGradient] = [floats(all.dims), floats(links.dims)];
      let loss = 0;
      for (const [index, { start, length }] of sentences.entries()) {
        const rows = ({ data }: Tensor): Float32Array =>
          data.subarray(start * all.dims[1], (start + length) * all.dims[1]);
        loss += crfLoss(rows(all), links.data, examples[index].tags, labelWeight, {
          scores: rows(scoreGradient),
          transitions: transitionGradient.data,
        });
      }
      return { feeds: { ...feeds, scoreGradient, transitionGradient }, loss };
    },
  };
}

export async function taggerObjective(weights: Weights, config: TaggerConfig): Promise<Objective<TaggedExample>> {
  const scores = tagScores(weights, config);
  return config.crf ? crfObjective(scores, weights.float(TRANSITIONS), config) : characterObjective(scores, config);
}
