// Training a name tagger.

import { InputError } from "../../errors.ts";
import { type MarkedText, readEntities } from "../../io/read-entities.ts";
import { entityF1 } from "../../metrics/entity-f1.ts";
import { sumStatistics } from "../../metrics/metric.ts";
import { SourceTokenizer } from "../../models/source-tokenizer.ts";
import { lowestLayers } from "../../models/tagger/shared-layers.ts";
import { writeTagger } from "../../models/tagger/tagger-folder.ts";
import { TRANSITIONS, taggerInputs } from "../../models/tagger/tagger-model.ts";
import { MOST_CLASSES, tagsOf } from "../../models/tagger/tags.ts";
import { readNameTable } from "../../names/name-table.ts";
import { taggerFeatures } from "../../names/tagger-features.ts";
import { Random } from "../../tensor/random.ts";
import type { TaggerTraining } from "../config.ts";
import { epochItems, itemsPerEpoch } from "../corpus-mix.ts";
import { isFrozenInEncoder } from "../parameters.ts";
import { STREAMS } from "../streams.ts";
import type { Position, Task } from "../task.ts";
import { entityStatistics } from "./dev-score.ts";
import { newTagger } from "./new-tagger.ts";
import type { TaggedExample } from "./objective.ts";

export async function taggerTask(config: TaggerTraining): Promise<Task<TaggedExample>> {
  const dev = await readEntities(config.dev);
  const corpora = await Promise.all(
    config.train.map(async ({ path, passes, style }) => ({
      items: (await readEntities(path)).map((item) => ({ ...item, style })),
      passes,
    })),
  );
  const all = corpora.flatMap(({ items }) => items);
  const classes = [...new Set(all.flatMap(({ entities }) => entities.map((entity) => entity.class)))].sort();
  if (classes.length === 0 || classes.length > MOST_CLASSES)
    throw new InputError(`the corpora mark ${classes.length} classes, and a tagger takes 1 to ${MOST_CLASSES}`);

  const tagger = await newTagger(config, classes);
  const { encoder, shared, width, dictionary, crf } = tagger.config;
  const sharedTensors = lowestLayers(tagger.tensors, shared?.layers ?? -1);
  const table = dictionary ? await readNameTable() : undefined;
  const tokenizer = tagger.tokenizer === undefined ? undefined : new SourceTokenizer(tagger.tokenizer);
  const perBatch = Math.ceil(config.batchSize / config.batchesPerStep);
  const batchesPerEpoch = Math.ceil(corpora.reduce((count, corpus) => count + itemsPerEpoch(corpus), 0) / perBatch);

  async function encode(items: readonly (MarkedText & { style: number })[]): Promise<TaggedExample[]> {
    const inputs = await taggerInputs(
      tokenizer,
      items.map(({ text, style }) => ({ text, features: taggerFeatures(text, table, style) })),
    );
    return inputs.map((input, index) => ({ ...input, tags: tagsOf(items[index].entities, classes, input.length) }));
  }

  async function* batches(from: Position): ReturnType<Task<TaggedExample>["batches"]> {
    for (let { epoch, batch } = from; ; epoch++, batch = 0) {
      const lengthOf = ({ ids, length }: TaggedExample): number => ids.length || length;
      const sorted = (await encode(epochItems(corpora, config.seed, epoch))).sort((a, b) => lengthOf(a) - lengthOf(b));
      // The batches of a step are neighbours in length, so that its threads finish together.
      const steps = new Random(config.seed, STREAMS.pool, epoch).shuffled(
        Array(Math.ceil(batchesPerEpoch / config.batchesPerStep)).keys(),
      );
      const order = steps.flatMap((step) =>
        Array.from({ length: config.batchesPerStep }, (_, at) =>
          Math.min(step * config.batchesPerStep + at, batchesPerEpoch - 1),
        ),
      );
      for (; batch < order.length; batch++) {
        yield {
          examples: sorted.slice(order[batch] * perBatch, (order[batch] + 1) * perBatch),
          next: { epoch, pool: 0, batch: batch + 1 },
        };
      }
    }
  }

  const longest = all.reduce((length, { text }) => Math.max(length, text.length), 0);
  return {
    modelConfig: tagger.config,
    tensors: tagger.tensors,
    steps: config.epochs * Math.ceil(batchesPerEpoch / config.batchesPerStep),
    metric: "F1",
    largestActivation: perBatch * (2 * longest + 4) * Math.max(width, encoder?.hidden_size ?? 0),
    isTrainable: (name) =>
      (name !== TRANSITIONS || crf) &&
      !sharedTensors.has(name) &&
      !(encoder && isFrozenInEncoder(name, encoder, config)),
    batches,
    labelCount: (examples) => examples.reduce((count, { length }) => count + length, 0),
    save(folder, tensors) {
      const own = new Map([...tensors].filter(([name]) => !sharedTensors.has(name)));
      return writeTagger(folder, {
        config: tagger.config,
        tensors: own,
        tokenizer: shared ? undefined : tagger.tokenizer,
      });
    },
    async score(folder, threads) {
      return entityF1.score(
        sumStatistics(await entityStatistics(folder, shared && config.model.encoder, dev, threads)),
      );
    },
  };
}
