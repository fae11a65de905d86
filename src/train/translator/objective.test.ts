import { expect, it } from "vitest";
import { scratchFolder } from "../../../test/support/files.ts";
import { dot, randomTensor } from "../../../test/support/tensors.ts";
import { TINY_PAIRS, writeTinyEncoder } from "../../../test/support/tiny-encoder.ts";
import { TARGET_POSITIONS } from "../../models/decoder.ts";
import { Weights } from "../../models/weights.ts";
import { gradients } from "../../tensor/gradients.ts";
import { Graph } from "../../tensor/graph.ts";
import { Random } from "../../tensor/random.ts";
import { compile } from "../../tensor/session.ts";
import { createDropout } from "../dropout.ts";
import { exampleEncoder } from "./batches.ts";
import { newModel } from "./new-model.ts";
import { lossFeeds, translationLoss } from "./objective.ts";
import { drawCandidates } from "./sampled-softmax.ts";

const at = scratchFolder();

it("gives every weight of the whole model a gradient that matches finite differences", async () => {
  const pairs = TINY_PAIRS.map(([ja, en]) => ({ ja, en, names: [] }));
  const shape = {
    encoder: writeTinyEncoder(at("encoder")),
    sourceVocabulary: 900,
    targetVocabulary: 200,
    decoderLayers: 2,
    decoderHeads: 2,
    decoderFeedForward: 24,
  };
  const model = await newModel(shape, [{ items: pairs.map((pair) => ({ pair, slotRate: 1 })), passes: 1 }], 1);
  const random = new Random(1);
  const examples = await exampleEncoder(model)(
    pairs.slice(4, 7).map((pair) => ({ pair, slotRate: 1 })),
    random,
  );
  expect(examples.some(({ source }) => source.marks.length > 0)).toBe(true);

  const graph = new Graph();
  const dropout = createDropout(graph, 0.1, 2000, random);
  const learnt = new Map([...model.tensors].filter(([name]) => name !== TARGET_POSITIONS));
  const weights = new Weights(graph, model.tensors, {
    trainable: new Set(learnt.keys()),
    int8: false,
    dropout: dropout.apply,
  });
  const loss = translationLoss(weights, model.config, 0.1);
  const session = await compile({ loss, ...gradients(loss, weights.inputs) });
  const candidates = drawCandidates(examples, model.config.decoder.vocab_size, 30, random);
  const feeds = {
    ...Object.fromEntries(model.tensors),
    ...lossFeeds(model.config, examples, candidates, 0.1),
    ...dropout.feeds(random),
  };
  const found = await session.run(feeds);

  for (const [name, tensor] of learnt) {
    // Partly along the claimed gradient, to catch a wrong size, and partly at random, to catch a missing term.
    const length = Math.sqrt(dot(found[name].data, found[name].data)) + 1e-4;
    const direction = randomTensor(random, ...tensor.dims).data.map(
      (noise, i) => noise / Math.sqrt(tensor.data.length) + found[name].data[i] / length,
    );
    const lossAt = async (step) => {
      const moved = { ...tensor, data: tensor.data.map((value, i) => value + step * direction[i]) };
      return (await session.run({ ...feeds, [name]: moved })).loss.data[0];
    };
    const estimated = ((await lossAt(2e-3)) - (await lossAt(-2e-3))) / 4e-3;
    const claimed = dot(found[name].data, direction);
    expect(Math.abs(claimed - estimated), name).toBeLessThan(2e-3 + 0.01 * Math.abs(claimed));
  }
});
