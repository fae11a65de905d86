// koyu worker
import { createLocalEngine } from "../engines/local/local-engine.ts";
import { modelIdentity } from "../engines/queue/model-identity.ts";
import { startQueueWorker } from "../engines/queue/queue-worker.ts";
import { resolveOptions, type TranslatorOptions } from "../translate/options.ts";
import { stopSignal } from "./stop-signal.ts";

interface WorkerFlags extends Pick<TranslatorOptions, "model" | "tagger" | "beam" | "threads" | "precision"> {
  readonly redis: string;
}

const note = (message: string): void => console.error(`koyu: ${message}`);

export async function workerCommand({ redis: url, ...flags }: WorkerFlags): Promise<void> {
  const options = resolveOptions(flags);
  const engine = await createLocalEngine(options);
  try {
    const model = await modelIdentity(options);
    // One more than the threads, so that none idles while a chunk travels.
    const worker = await startQueueWorker(engine, { url, model, concurrency: options.threads + 1, warn: note });
    const stopped = stopSignal();
    note(`waiting for work on model ${model}`);
    await stopped;
    await worker.close();
  } finally {
    await engine.close();
  }
}
