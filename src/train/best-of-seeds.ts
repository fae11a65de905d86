// Several runs that differ only in their seed. Each has a folder of its own, and the best model of all goes to best/.
import { cp } from "node:fs/promises";
import { join } from "node:path";
import type { TrainingConfig } from "./config.ts";
import { type Run, type TrainingOptions, train } from "./train.ts";

/** Gives the run with the best dev score, or the one that was stopped. */
export async function trainBestOfSeeds(config: TrainingConfig, options: TrainingOptions): Promise<Run> {
  if (config.seeds === 1) return train(config, options);
  const outputOf = (seed: number): string => join(config.output, `seed-${seed}`);
  const runs: Run[] = [];
  for (let seed = config.seed; seed < config.seed + config.seeds; seed++) {
    const run = await train({ ...config, seed, output: outputOf(seed) }, options);
    if (run.step < run.steps) return run;
    runs.push(run);
  }
  const [winner] = runs.sort((a, b) => (b.best?.score ?? 0) - (a.best?.score ?? 0));
  await cp(join(outputOf(winner.seed), "best"), join(config.output, "best"), { recursive: true });
  return winner;
}
