// An engine whose sentences are tagged and translated by workers. Names are settled here, so a document spells them one way.
import { setMaxListeners } from "node:events";
import type { Engine } from "../engine.ts";
import { chunksOf, sizeClassOf } from "../shared/sizes.ts";
import { Coordinator } from "./coordinator.ts";
import { type ModelChoice, modelIdentity } from "./model-identity.ts";
import type { Tasks, Work } from "./protocol.ts";

/** Characters: about one batch, so that a window of a document spreads over many workers. */
const CHUNK_SIZE = 1000;

/** `local` has the workers' models. It says what they can do, and aligns the few names that need it. */
export async function openQueueEngine(local: Engine, url: string, models: ModelChoice): Promise<Engine> {
  const coordinator = await Coordinator.open(url, await modelIdentity(models));

  async function spread<Task extends keyof Tasks>(
    task: Task,
    items: readonly Tasks[Task]["item"][],
    signal?: AbortSignal,
  ): Promise<Tasks[Task]["result"][]> {
    // Sentences of one length make one batch.
    const sorted = items.map(({ text }, index) => ({ text, index })).sort((a, b) => b.text.length - a.text.length);
    const priority = sizeClassOf(items) + 1;
    const results: Tasks[Task]["result"][] = [];
    const call = new AbortController();
    setMaxListeners(0, call.signal);
    const cancel = (): void => call.abort(signal?.reason);
    signal?.throwIfAborted();
    signal?.addEventListener("abort", cancel);
    try {
      await Promise.all(
        chunksOf(sorted, CHUNK_SIZE).map(async (chunk) => {
          const work = { task, items: chunk.map(({ index }) => items[index]) } as Work;
          const answers = (await coordinator.run(work, priority, call.signal)) as typeof results;
          for (const [at, { index }] of chunk.entries()) results[index] = answers[at];
        }),
      );
      return results;
    } finally {
      signal?.removeEventListener("abort", cancel);
      // If one chunk has failed, the rest are of no use.
      cancel();
    }
  }

  return {
    ...local,
    translate: (requests, signal) =>
      spread(
        "translate",
        requests.map(({ branch: _, ...request }) => request),
        signal,
      ),
    tagger: local.tagger && {
      ...local.tagger,
      async tag(texts, signal) {
        const taggings = await spread(
          "tag",
          texts.map(({ text, features }) => ({ text, features: [...features] })),
          signal,
        );
        return taggings.map(({ entities, inName }) => ({ entities, inName: Float32Array.from(inName) }));
      },
    },
    async close() {
      await Promise.all([coordinator.close(), local.close()]);
    },
  };
}
