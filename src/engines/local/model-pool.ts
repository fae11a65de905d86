// The main thread's handle on the workers.
import type { Piscina } from "piscina";
import { causeOf, ModelError } from "../../errors.ts";
import { workerPool } from "../../io/worker-pool.ts";
import { makeBatches } from "./batch.ts";
import type { WorkerData } from "./worker.ts";

/** In source tokens. Less work is done before another thread could load the models. */
const WORTH_A_THREAD = 2000;

export class ModelPool {
  readonly #pool: Piscina;

  constructor(workerData: WorkerData, threads: number) {
    this.#pool = workerPool("engines/local/worker.js", workerData, 1, threads);
  }

  /** Loads the models while `prepare` runs on this thread. If either fails, the pool is closed. */
  async start<T>(prepare: () => Promise<T>): Promise<{ tags: boolean; prepared: T }> {
    try {
      const [tags, prepared] = await Promise.all([this.#run<boolean>("load", undefined), prepare()]);
      return { tags, prepared };
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  /** One result for each sentence, in their order. */
  async runBatched<S extends { ids: readonly number[]; branch?: Float32Array }, Result>(
    task: "search" | "tag" | "likelihoods" | "point",
    sentences: readonly S[],
    beamOf: (sentence: S) => number,
    signal?: AbortSignal,
  ): Promise<Result[]> {
    const results: Result[] = [];
    // Padding makes for fuller batches, which pays only over the many small steps of a decoder.
    const waiting = makeBatches(sentences, beamOf, task !== "tag").values();
    // Only a few batches are queued at once, so an abort or another caller never waits behind all of them.
    const lane = async (): Promise<void> => {
      for (const { batch, indices } of waiting) {
        signal?.throwIfAborted();
        // Moved rather than copied, or they would pile up here until the next full collection.
        const branches = batch.sentences.flatMap(({ branch }) => (branch ? [branch.buffer as ArrayBuffer] : []));
        for (const [row, result] of (await this.#run<Result[]>(task, batch, branches)).entries())
          results[indices[row]] = result;
      }
    };
    const tokens = sentences.reduce((count, { ids }) => count + ids.length, 0);
    const lanes = tokens < WORTH_A_THREAD ? Math.max(1, this.#pool.threads.length) : this.#pool.maxThreads + 1;
    await Promise.all(Array.from({ length: lanes }, lane));
    return results;
  }

  close(): Promise<void> {
    return this.#pool.close();
  }

  #run<Result>(name: string, task: unknown, transferList: ArrayBuffer[] = []): Promise<Result> {
    return this.#pool.run(task, { name, transferList }).catch((error: unknown) => {
      throw new ModelError(causeOf(error));
    });
  }
}
