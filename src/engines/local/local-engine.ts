// Translates with a koyu model on a pool of threads. This thread only tokenises and forms batches.

import { causeOf, ModelError } from "../../errors.ts";
import { workerPool } from "../../io/worker-pool.ts";
import { FILES, readModelFile } from "../../models/model-files.ts";
import { locateTranslationModel, readModelConfig } from "../../models/model-folder.ts";
import type { Precision } from "../../models/quantization.ts";
import { SourceTokenizer } from "../../models/source-tokenizer.ts";
import { slotId } from "../../models/special-tokens.ts";
import { TargetTokenizer } from "../../models/target-tokenizer.ts";
import type { Engine, EngineRequest } from "../engine.ts";
import { type Batch, makeBatches, type Sentence } from "./batch.ts";
import type { SearchWorkerData } from "./worker.ts";

export interface LocalEngineOptions {
  /** A folder or a Hugging Face name. The default is the bundled model. */
  readonly model?: string;
  readonly beam: number;
  readonly threads: number;
  readonly precision: Precision;
}

export async function createLocalEngine({ model, beam, threads, precision }: LocalEngineOptions): Promise<Engine> {
  const folder = await locateTranslationModel(model);
  const workerData: SearchWorkerData = { folder, config: await readModelConfig(folder), precision };
  const pool = workerPool("engines/local/worker.js", workerData, 1, threads);
  const search = (batch: Batch): Promise<number[][]> =>
    pool.run(batch).catch((error: unknown) => {
      throw new ModelError(causeOf(error));
    });
  const [, source, target] = await Promise.all([
    search({ sentences: [], sourceLength: 0, beam }),
    readModelFile(folder, FILES.sourceTokenizer, (json) => new SourceTokenizer(String(json))),
    readModelFile(folder, FILES.targetTokenizer, (json) => new TargetTokenizer(String(json))),
  ]).catch(async (error: unknown) => {
    await pool.close();
    throw error;
  });

  async function tokenize(requests: readonly EngineRequest[]): Promise<Sentence[]> {
    const words = requests.flatMap(({ forced = [] }) => forced);
    const phrases = words.length > 0 ? await target.encode(words) : [];
    return (await source.encode(requests)).map((encoded, index) => {
      const { slots, forced } = requests[index];
      return {
        ...encoded,
        slots: slots.map(({ slot }) => slotId(slot)),
        forced: forced && phrases.splice(0, forced.length),
      };
    });
  }

  return {
    async translate(requests, signal) {
      const translations: string[] = [];
      const waiting = makeBatches(await tokenize(requests), beam).values();
      // Only a few batches are queued at once, so an abort or another caller never waits behind all of them.
      const lane = async (): Promise<void> => {
        for (const { batch, indices } of waiting) {
          signal?.throwIfAborted();
          for (const [row, tokens] of (await search(batch)).entries())
            translations[indices[row]] = target.decode(tokens);
        }
      };
      await Promise.all(Array.from({ length: threads + 1 }, lane));
      return translations;
    },
    close: () => pool.close(),
  };
}
