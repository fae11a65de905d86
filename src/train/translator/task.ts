// Training a translator.
import { readGlossPairs } from "../../io/read-gloss-pairs.ts";
import { type Pair, readPairs } from "../../io/read-pairs.ts";
import { TARGET_POSITIONS } from "../../models/decoder.ts";
import { writeModel } from "../../models/model-folder.ts";
import type { TranslatorTraining } from "../config.ts";
import { isFrozenInEncoder } from "../parameters.ts";
import type { Task } from "../task.ts";
import { batchesPerEpoch, batchStream, type Corpora } from "./batches.ts";
import { devScore } from "./dev-score.ts";
import { type Example, labelCount } from "./example.ts";
import { placeholderPair } from "./placeholder-pair.ts";
import { startingModel } from "./starting-model.ts";

async function readCorpus(path: string, { target, method }: TranslatorTraining): Promise<Pair[]> {
  const pairs = await (target === "gloss" ? readGlossPairs : readPairs)(path);
  return method === "placeholder" ? pairs.map(placeholderPair) : pairs;
}

function readCorpora(config: TranslatorTraining): Promise<Corpora> {
  return Promise.all(
    config.train.map(async ({ path, passes, slotRate, point }) => ({
      items: (await readCorpus(path, config)).map((pair) =>
        config.method === "slot" ? { pair, slotRate, point } : { pair, point },
      ),
      passes,
    })),
  );
}

export async function translatorTask(config: TranslatorTraining): Promise<Task<Example>> {
  const dev = await readCorpus(config.dev, config);
  const corpora = await readCorpora(config);
  const model = await startingModel(config, corpora);
  const isTrainable = (name: string): boolean =>
    name !== TARGET_POSITIONS && !isFrozenInEncoder(name, model.config.encoder, config);
  // Training moves a layer's input out of its measured range.
  const ranges = Object.entries(model.config.koyu_input_ranges ?? {}).filter(
    ([layer]) => !isTrainable(`${layer}.weight`),
  );
  const trainedConfig = {
    ...model.config,
    koyu_points: config.train.some(({ point }) => point) || model.config.koyu_points,
    koyu_input_ranges: ranges.length > 0 ? Object.fromEntries(ranges) : undefined,
  };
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
    isTrainable,
    batches: (from) => batchStream(corpora, model, config, from),
    labelCount: (examples) => examples.reduce((count, example) => count + labelCount(example), 0),
    save: (folder, tensors) => writeModel(folder, { ...model, config: trainedConfig, tensors }),
    score: (folder, threads) => devScore(folder, dev, threads, config),
  };
}
