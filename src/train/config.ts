// The training config file. docs/training.md explains each field.
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { z } from "zod";
import { causeOf, InputError } from "../errors.ts";
import { readText } from "../io/read-text.ts";
import { parseJson } from "../io/validate.ts";
import { PRECISIONS } from "../models/quantization.ts";

const count = z.int().positive();
const share = z.number().min(0).max(1);

const corpusSchema = z.strictObject({
  path: z.string(),
  passes: z.number().positive().default(1),
  slotRate: share.default(0.8),
});

const newModelSchema = z.strictObject({
  encoder: z.string(),
  encoderLayers: count.optional(),
  sourceVocabulary: count.optional(),
  targetVocabulary: count.min(200).max(30_000).default(8000),
  decoderLayers: count.default(2),
  decoderHeads: count.default(6),
  decoderFeedForward: count.default(1536),
});

const configSchema = z.strictObject({
  output: z.string(),
  /** A model to start from, or how to build a new one. */
  model: z.union([z.string(), newModelSchema]).optional(),
  train: z
    .array(z.preprocess((corpus) => (typeof corpus === "string" ? { path: corpus } : corpus), corpusSchema))
    .min(1),
  dev: z.string(),
  steps: count,
  optimizer: z.enum(["adamw", "radam", "sgd"]).default("adamw"),
  learningRate: z
    .strictObject({ encoder: z.number().positive().default(5e-5), decoder: z.number().positive().default(2e-4) })
    .prefault({}),
  warmupSteps: z.int().nonnegative().default(0),
  decayShare: share.default(0.5),
  weightDecay: z.number().nonnegative().default(0.01),
  fineTuneEncoder: z.union([z.boolean(), count]).default(false),
  dropout: z.number().min(0).lt(1).default(0.1),
  labelSmoothing: share.default(0.1),
  sampledSoftmax: count.optional(),
  precision: z.enum(PRECISIONS).default("int8"),
  batchTokens: count.default(1500),
  batchesPerStep: count.default(2),
  longestSentence: count.max(256).default(100),
  evaluateEvery: count.default(500),
  checkpointEvery: count.default(100),
  seed: z.int().default(1),
});

export type TrainingConfig = z.infer<typeof configSchema>;
export type NewModelConfig = z.infer<typeof newModelSchema>;

/** Paths in the file are relative to the file. */
export async function readTrainingConfig(path: string): Promise<TrainingConfig> {
  const text = await readText(path);
  const beside = (relative: string): string => resolve(dirname(path), relative);
  const folderOrName = (model: string): string => (existsSync(beside(model)) ? beside(model) : model);
  try {
    const { model, ...config } = parseJson(text, configSchema);
    return {
      ...config,
      model:
        typeof model === "string" ? folderOrName(model) : model && { ...model, encoder: folderOrName(model.encoder) },
      output: beside(config.output),
      train: config.train.map((corpus) => ({ ...corpus, path: beside(corpus.path) })),
      dev: beside(config.dev),
    };
  } catch (error) {
    throw new InputError(`${path}: ${causeOf(error)}`);
  }
}
