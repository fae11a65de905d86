// A training run. Its output folder holds start/, latest/ and best/, which are model folders, and the checkpoint.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { readPairs } from "../io/read-pairs.ts";
import { readModelFile } from "../models/model-files.ts";
import { writeModel } from "../models/model-folder.ts";
import { batchStream, type Example } from "./batches.ts";
import { NEW_RUN, type RunState, restoreCheckpoint, writeCheckpoint } from "./checkpoint.ts";
import type { TrainingConfig } from "./config.ts";
import { readCorpora } from "./corpus-mix.ts";
import { devScore } from "./dev-score.ts";
import { labelCount } from "./objective.ts";
import { allocateParameters, unflatten } from "./parameters.ts";
import { startingModel } from "./starting-model.ts";
import { Stepper } from "./stepper.ts";

const CHECKPOINT = "checkpoint.safetensors";

export interface TrainingProgress extends RunState {
  readonly loss: number;
  /** On steps that end with an evaluation. */
  readonly devBleu?: number;
}

export interface TrainingOptions {
  readonly threads: number;
  readonly onStep?: (progress: TrainingProgress) => void;
  /** Ends the run after the current step, with a checkpoint. */
  readonly signal?: AbortSignal;
}

export async function train(config: TrainingConfig, { threads, onStep, signal }: TrainingOptions): Promise<RunState> {
  const [corpora, dev] = await Promise.all([readCorpora(config), readPairs(config.dev)]);
  const model = await startingModel(config, corpora);
  const parameters = allocateParameters(model, config);
  const inOutput = (name: string): string => join(config.output, name);
  const state = existsSync(inOutput(CHECKPOINT))
    ? await readModelFile(config.output, CHECKPOINT, (file) => restoreCheckpoint(file, parameters))
    : { ...NEW_RUN };

  async function evaluate(): Promise<number> {
    const trained = {
      ...model,
      tensors: new Map([...model.tensors, ...unflatten(parameters.layout, parameters.values)]),
    };
    await writeModel(inOutput("latest"), trained);
    const bleu = await devScore(inOutput("latest"), dev, threads);
    if (bleu >= (state.best?.bleu ?? 0)) {
      await writeModel(inOutput("best"), trained);
      state.best = { step: state.step, bleu };
    }
    return bleu;
  }

  const stream = batchStream(corpora, model, config, state.position);
  const stepper = new Stepper({ config, model, parameters }, threads);
  try {
    for (let stopping = signal?.aborted; state.step < config.steps && !stopping; ) {
      const began = performance.now();
      const batches: Example[][] = [];
      while (batches.length < config.batchesPerStep) {
        const { examples, next } = (await stream.next()).value;
        batches.push(examples);
        state.position = next;
      }
      const loss = await stepper.step(++state.step, batches);
      state.tokens += labelCount(batches.flat());
      state.seconds += (performance.now() - began) / 1000;

      const isDue = (every: number): boolean => state.step % every === 0 || state.step === config.steps;
      const devBleu = isDue(config.evaluateEvery) ? await evaluate() : undefined;
      onStep?.({ ...state, loss, devBleu });
      stopping = signal?.aborted;
      if (isDue(config.checkpointEvery) || devBleu !== undefined || stopping) {
        await writeCheckpoint(inOutput(CHECKPOINT), parameters, state);
      }
    }
  } finally {
    await stepper.close();
  }
  return state;
}
