// A training run. Its output folder holds latest/ and best/, which are model folders, and the checkpoint.
import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { readModelFile } from "../models/model-files.ts";
import { NEW_RUN, type RunState, restoreCheckpoint, writeCheckpoint } from "./checkpoint.ts";
import type { TrainingConfig } from "./config.ts";
import { allocateParameters, unflatten } from "./parameters.ts";
import { Stepper } from "./stepper.ts";
import { taggerTask } from "./tagger/task.ts";
import type { Task } from "./task.ts";
import { translatorTask } from "./translator/task.ts";

const CHECKPOINT = "checkpoint.safetensors";
const EVALUATE_EVERY = 500;

export type Run = RunState & Pick<Task<unknown>, "steps" | "metric"> & Pick<TrainingConfig, "seed">;

export interface TrainingProgress extends Run {
  readonly loss: number;
  /** On steps that end with an evaluation. */
  readonly devScore?: number;
}

export interface TrainingOptions {
  readonly threads: number;
  readonly onStep?: (progress: TrainingProgress) => void;
  /** Ends the run after the current step, with a checkpoint. */
  readonly signal?: AbortSignal;
}

export async function train(config: TrainingConfig, { threads, onStep, signal }: TrainingOptions): Promise<Run> {
  const task: Task<unknown> = await (config.task === "tagger" ? taggerTask(config) : translatorTask(config));
  const { steps, metric } = task;
  const parameters = allocateParameters(task, config);
  const inOutput = (name: string): string => join(config.output, name);
  const state = existsSync(inOutput(CHECKPOINT))
    ? await readModelFile(config.output, CHECKPOINT, (file) => restoreCheckpoint(file, parameters))
    : { ...NEW_RUN };

  async function evaluate(): Promise<number> {
    const trained = new Map([...task.tensors, ...unflatten(parameters.layout, parameters.values)]);
    await task.save(inOutput("latest"), trained);
    const score = await task.score(inOutput("latest"), threads);
    if (score >= (state.best?.score ?? 0)) {
      await task.save(inOutput("best"), trained);
      state.best = { step: state.step, score };
    }
    return score;
  }

  await mkdir(config.output, { recursive: true });
  const stream = task.batches(state.position);
  const stepper = new Stepper(config, task, parameters, threads);
  try {
    for (let stopping = signal?.aborted; state.step < steps && !stopping; ) {
      const began = performance.now();
      const batches: unknown[][] = [];
      while (batches.length < config.batchesPerStep) {
        const { examples, next } = (await stream.next()).value;
        batches.push(examples);
        state.position = next;
      }
      const labels = task.labelCount(batches.flat());
      const loss = await stepper.step(++state.step, batches, labels);
      state.tokens += labels;
      state.seconds += (performance.now() - began) / 1000;

      const isDue = (every: number): boolean => state.step % every === 0 || state.step === steps;
      const devScore = isDue(config.evaluateEvery ?? task.evaluateEvery ?? EVALUATE_EVERY)
        ? await evaluate()
        : undefined;
      onStep?.({ ...state, steps, metric, seed: config.seed, loss, devScore });
      stopping = signal?.aborted;
      if (isDue(config.checkpointEvery) || devScore !== undefined || stopping) {
        await writeCheckpoint(inOutput(CHECKPOINT), parameters, state);
      }
    }
  } finally {
    await stepper.close();
  }
  return { ...state, steps, metric, seed: config.seed };
}
