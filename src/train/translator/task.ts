// Training a translator.
import { readPairs } from "../../io/read-pairs.ts";
import { TARGET_POSITIONS } from "../../models/decoder.ts";
import { writeModel } from "../../models/model-folder.ts";
import type { TranslatorTraining } from "../config.ts";
import { isFrozenInEncoder } from "../parameters.ts";
import type { Task } from "../task.ts";
import { batchStream, type Example } from "./batches.ts";
import { devScore } from "./dev-score.ts";
import { startingModel } from "./starting-model.ts";

export async function translatorTask(config: TranslatorTraining): Promise<Task<Example>> {
  const dev = await readPairs(config.dev);
  const corpora = await Promise.all(
    config.train.map(async ({ path, passes, slotRate }) => ({
      items: (await readPairs(path)).map((pair) => ({ pair, slotRate })),
      passes,
    })),
  );
  const model = await startingModel(config, corpora);
  return {
    modelConfig: model.config,
    tensors: model.tensors,
    steps: config.steps,
    metric: "BLEU",
    largestActivation: (2 * config.batchTokens + config.longestSentence) * model.config.decoder.d_model,
    isTrainable: (name) => name !== TARGET_POSITIONS && !isFrozenInEncoder(name, model.config.encoder, config),
    batches: (from) => batchStream(corpora, model, config, from),
    labelCount: (examples) => examples.reduce((count, { target }) => count + target.length + 1, 0),
    save: (folder, tensors) => writeModel(folder, { ...model, tensors }),
    score: (folder, threads) => devScore(folder, dev, threads),
  };
}
