// Merges calls that wait at the same time into one run, so that many small requests fill a batch together.

export type Run<Item, Result> = (items: readonly Item[], signal?: AbortSignal) => Promise<Result[]>;

interface Call<Item, Result> {
  readonly items: readonly Item[];
  readonly size: number;
  readonly signal?: AbortSignal;
  readonly resolve: (results: Result[]) => void;
  readonly reject: (error: unknown) => void;
}

/** Characters in one run. */
export const RUN_SIZE = 16_000;
/** The second keeps the threads busy while the first one's last batches finish. */
const RUNS_AT_ONCE = 2;

export class Batcher<Item, Result> {
  readonly #run: Run<Item, Result>;
  readonly #waiting = new Set<Call<Item, Result>>();
  #running = 0;

  constructor(run: Run<Item, Result>) {
    this.#run = run;
  }

  add(items: readonly Item[], size: number, signal?: AbortSignal): Promise<Result[]> {
    signal?.throwIfAborted();
    let leave = (): void => {};
    return new Promise<Result[]>((resolve, reject) => {
      const call = { items, size, signal, resolve, reject };
      leave = () => {
        this.#waiting.delete(call);
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", leave);
      this.#waiting.add(call);
      this.#startSoon();
    }).finally(() => signal?.removeEventListener("abort", leave));
  }

  /** After this turn of the event loop, since calls that were answered together come back together. */
  #startSoon(): void {
    setImmediate(async () => {
      if (this.#running >= RUNS_AT_ONCE || this.#waiting.size === 0) return;
      this.#running++;
      await this.#runTogether(this.#take());
      this.#running--;
      this.#startSoon();
    });
  }

  #take(): Call<Item, Result>[] {
    const calls: Call<Item, Result>[] = [];
    let size = 0;
    for (const call of this.#waiting) {
      size += call.size;
      if (size > RUN_SIZE && calls.length > 0) break;
      calls.push(call);
      this.#waiting.delete(call);
    }
    return calls;
  }

  async #runTogether(calls: readonly Call<Item, Result>[]): Promise<void> {
    // The run is cancelled once all of its callers have left.
    const run = new AbortController();
    const leave = (): unknown => calls.every(({ signal }) => signal?.aborted) && run.abort();
    for (const { signal } of calls) signal?.addEventListener("abort", leave);
    try {
      const results = await this.#run(
        calls.flatMap(({ items }) => items),
        run.signal,
      );
      for (const { items, resolve } of calls) resolve(results.splice(0, items.length));
    } catch (error) {
      for (const { reject } of calls) reject(error);
    } finally {
      for (const { signal } of calls) signal?.removeEventListener("abort", leave);
    }
  }
}
