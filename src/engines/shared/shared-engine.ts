// Shares one engine among concurrent callers: their sentences are batched together, and short calls pass long ones.
import type { Engine } from "../engine.ts";
import { QueueError } from "../queue/queue-error.ts";
import { Batcher, RUN_SIZE, type Run } from "./batcher.ts";
import { chunksOf, lengthOf, sizeClassOf, type Text } from "./sizes.ts";

function share<Item extends Text, Result>(run: Run<Item, Result>): Run<Item, Result> {
  // Each class has runs of its own, so a sentence never waits for a document's run to end.
  const batchers: Batcher<Item, Result>[] = [];
  return async (items, signal) => {
    const size = sizeClassOf(items);
    batchers[size] ??= new Batcher(run);
    const results: Result[][] = [];
    for (const chunk of chunksOf(items, RUN_SIZE)) {
      const merged = batchers[size].add(chunk, lengthOf(chunk), signal);
      // The thread that crashed has been replaced, or the fault was another caller's. The first try used up the branches.
      const alone = (error: unknown): Promise<Result[]> => {
        signal?.throwIfAborted();
        // The queue has already waited as long as it should.
        if (error instanceof QueueError) throw error;
        return run(
          chunk.map((item) => ({ ...item, branch: undefined })),
          signal,
        );
      };
      results.push(await merged.catch(alone));
    }
    return results.flat();
  };
}

/** For an engine that gives a sentence the same result in any batch. */
export function shareEngine(engine: Engine): Engine {
  const { translate, tagger } = engine;
  return { ...engine, translate: share(translate), tagger: tagger && { ...tagger, tag: share(tagger.tag) } };
}
