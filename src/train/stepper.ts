// Takes optimiser steps on a pool of threads. The result does not depend on how many threads there are.
import type { Piscina } from "piscina";
import { KoyuError } from "../errors.ts";
import { workerPool } from "../io/worker-pool.ts";
import type { TrainingConfig } from "./config.ts";
import type { Parameters } from "./parameters.ts";
import type { Task } from "./task.ts";
import type { BackwardTask, TrainingWorkerData, UpdateTask } from "./worker.ts";

export class Stepper {
  readonly #pool: Piscina;
  readonly #longestGradient: number;

  constructor(config: TrainingConfig, task: Task<unknown>, parameters: Parameters, threads: number) {
    const { steps, modelConfig, largestActivation } = task;
    const frozen = new Map([...task.tensors].filter(([name]) => !task.isTrainable(name)));
    const workerData: TrainingWorkerData = { config, modelConfig, steps, largestActivation, frozen, parameters };
    const size = Math.min(threads, config.batchesPerStep);
    this.#longestGradient = config.longestGradient;
    this.#pool = workerPool("train/worker.js", workerData, size, size);
  }

  /** Gives the mean loss of the batches' labels. */
  async step(step: number, batches: readonly unknown[][], labels: number): Promise<number> {
    const sumOver = async <Job>(name: string, task: (index: number) => Job): Promise<number> => {
      const results: number[] = await Promise.all(batches.map((_, index) => this.#pool.run(task(index), { name })));
      return results.reduce((sum, result) => sum + result, 0);
    };
    const labelWeight = 1 / labels;
    const loss = await sumOver<BackwardTask>("backward", (batch) => ({
      step,
      batch,
      examples: batches[batch],
      labelWeight,
    }));
    const length = Math.sqrt(await sumOver("sumGradients", (slice) => slice));
    if (!Number.isFinite(loss + length)) throw new KoyuError(`training diverged at step ${step}: lower learningRate`);
    const gradientScale = Math.min(1, this.#longestGradient / length);
    await sumOver<UpdateTask>("update", (slice) => ({ step, slice, gradientScale }));
    return loss;
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}
