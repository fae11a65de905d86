import { Piscina } from "piscina";

/** Threads that run `builtFile`, a path in dist/. Those beyond `minThreads` start when there is work for them. */
export function workerPool(builtFile: string, workerData: unknown, minThreads: number, maxThreads: number): Piscina {
  // The path holds from src/ as well as from dist/.
  const filename = new URL(`../../dist/${builtFile}`, import.meta.url).href;
  // Tensors are freed only when the collector runs, and a small nursery makes it run often.
  const resourceLimits = { maxYoungGenerationSizeMb: 4 };
  // The caller's own flags, such as a loader or --input-type, are not for these threads.
  return new Piscina({
    filename,
    workerData,
    minThreads,
    maxThreads,
    idleTimeout: Infinity,
    execArgv: [],
    resourceLimits,
  });
}
