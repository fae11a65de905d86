// koyu train
import { join } from "node:path";
import { SingleBar } from "cli-progress";
import { KoyuError } from "../errors.ts";
import { trainBestOfSeeds } from "../train/best-of-seeds.ts";
import { readTrainingConfig } from "../train/config.ts";
import type { TrainingProgress } from "../train/train.ts";
import { defaultThreads } from "../translate/options.ts";

/** How much of the shown loss comes from the latest step. */
const LOSS_SMOOTHING = 0.02;
const SIGNALS = ["SIGINT", "SIGTERM"];

export async function trainCommand(
  configFile: string,
  { threads = defaultThreads() }: { threads?: number },
): Promise<void> {
  const config = await readTrainingConfig(configFile);
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  for (const name of SIGNALS) process.once(name, abort);

  // It draws on a terminal only.
  const bar = new SingleBar({
    format: "{bar} {value}/{total} | {summary} | {eta_formatted} left",
    etaBuffer: 100,
    clearOnComplete: true,
    barsize: 20,
    gracefulExit: false,
  });
  const stepOf = (seed: number, step: number): string => `step ${step}${config.seeds > 1 ? ` of seed ${seed}` : ""}`;
  let loss: number | undefined;
  const onStep = ({ seed, step, steps, metric, tokens, seconds, devScore, ...latest }: TrainingProgress): void => {
    loss = loss === undefined || step === 1 ? latest.loss : loss + LOSS_SMOOTHING * (latest.loss - loss);
    const summary = `loss ${loss.toFixed(3)}, ${Math.round(tokens / seconds)} tokens/s`;
    if (devScore !== undefined) {
      bar.stop();
      console.error(
        `${stepOf(seed, step)}: dev ${metric} ${devScore.toFixed(2)}, ${summary}, ${(seconds / 60).toFixed(1)} minutes`,
      );
    }
    if (bar.isActive) bar.update(step, { summary });
    else bar.start(steps, step, { summary });
  };

  const { seed, step, steps, metric, best } = await trainBestOfSeeds(config, {
    threads,
    onStep,
    signal: stop.signal,
  }).finally(() => {
    bar.stop();
    for (const name of SIGNALS) process.off(name, abort);
  });
  if (step < steps) throw new KoyuError(`stopped at ${stepOf(seed, step)}; the same command goes on from there`);
  if (best)
    console.log(`${join(config.output, "best")}: dev ${metric} ${best.score.toFixed(2)} at ${stepOf(seed, best.step)}`);
}
