// Puts local models behind the batcher, so that concurrent calls share batches, and with `redis` behind the queue.
import type { Engine } from "../engines/engine.ts";
import { shareEngine } from "../engines/shared/shared-engine.ts";
import type { ResolvedOptions } from "./options.ts";
import type { Models } from "./start-engine.ts";

/** It closes the models if it fails. */
export async function scheduleModels(models: Models, options: ResolvedOptions): Promise<Models> {
  // A service forms its own batches, and a caller's engine may not give the same result in every batch.
  if (options.engine) return models;
  let engine: Engine = { ...models.engine, tagger: models.tagger, close: models.close };
  try {
    if (options.redis !== undefined)
      engine = await (await import("../engines/queue/queue-engine.ts")).openQueueEngine(engine, options.redis, options);
  } catch (error) {
    await models.close();
    throw error;
  }
  const shared = shareEngine(engine);
  return { engine: shared, tagger: shared.tagger, aligner: models.aligner, close: shared.close };
}
