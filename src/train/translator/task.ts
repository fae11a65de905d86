// Training a translator.
import { readGlossPairs } from "../../io/read-gloss-pairs.ts";
import { type Pair, readPairs } from "../../io/read-pairs.ts";
import { TARGET_POSITIONS } from "../../models/decoder.ts";
import { writeModel } from "../../models/model-folder.ts";
import type { TranslatorTraining } from "../config.ts";
import { isFrozenInEncoder } from "../parameters.ts";
import type { Task } from "../task.ts";
import { batchesPerEpoch, batchStream, type Example } from "./batches.ts";
import { devScore } from "./dev-score.ts";
import { placeholderPair } from "./placeholder-pair.ts";
import { startingModel } from "./starting-model.ts";

export async function translatorTask(config: TranslatorTraining): Promise<Task<Example>> {
  async function read(path: string): Promise<Pair[]> {
    const pairs = await (config.target === "gloss" ? readGlossPairs : readPairs)(path);
    return config.method === "placeholder" ? pairs.map(placeholderPair) : pairs;
  }
  const dev = await read(config.dev);
  const corpora = await Promise.all(
    config.train.map(async ({ path, passes, slotRate }) => ({
      items: (await read(path)).map((pair) => (config.method === "slot" ? { pair, slotRate } : { pair })),
      passes,
    })),
  );
  const model = await startingModel(config, corpora);
  const { epochs = 1 } = config;
  const steps =
    config.steps ?? epochs * Math.ceil((await batchesPerEpoch(corpora, model, config)) / config.batchesPerStep);
  return {
    modelConfig: model.config,
    tensors: model.tensors,
    steps,
    evaluateEvery: config.epochs && steps / epochs,
    metric: "BLEU",
    largestActivation: (2 * config.batchTokens + config.longestSentence) * model.config.decoder.d_model,
    isTrainable: (name) => name !== TARGET_POSITIONS && !isFrozenInEncoder(name, model.config.encoder, config),
    batches: (from) => batchStream(corpora, model, config, from),
    labelCount: (examples) => examples.reduce((count, { target }) => count + target.length + 1, 0),
    save: (folder, tensors) => writeModel(folder, { ...model, tensors }),
    score: (folder, threads) => devScore(folder, dev, threads, config),
  };
}
