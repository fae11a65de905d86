// The training config file. docs/training.md explains each field.
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { z } from "zod";
import { causeOf, InputError } from "../errors.ts";
import { readText } from "../io/read-text.ts";
import { parseJson } from "../io/validate.ts";
import { PRECISIONS } from "../models/quantization.ts";
import { CONTEXTS } from "../models/tagger/config.ts";
import { STYLES } from "../names/tagger-features.ts";

const count = z.int().positive();
const share = z.number().min(0).max(1);
const rate = z.number().positive();

/** Paths in the file are relative to the file's `folder`. */
function schemas(folder: string) {
  const path = z.string().transform((relative) => resolve(folder, relative));
  const folderOrName = z
    .string()
    .transform((name) => (existsSync(resolve(folder, name)) ? resolve(folder, name) : name));
  const corpora = <Fields extends z.ZodRawShape>(fields: Fields) => {
    const corpus = z.strictObject({ path, passes: rate.default(1), ...fields });
    return z.array(z.preprocess((given) => (typeof given === "string" ? { path: given } : given), corpus)).min(1);
  };
  const common = {
    output: path,
    dev: path,
    optimizer: z.enum(["adamw", "radam", "sgd"]).default("adamw"),
    warmupSteps: z.int().nonnegative().default(0),
    decayShare: share.default(0.5),
    weightDecay: z.number().nonnegative().default(0.01),
    longestGradient: rate.default(1),
    fineTuneEncoder: z.union([z.boolean(), count]).default(false),
    dropout: z.number().min(0).lt(1).default(0.1),
    precision: z.enum(PRECISIONS).default("int8"),
    batchesPerStep: count.default(2),
    evaluateEvery: count.optional(),
    checkpointEvery: count.default(100),
    seed: z.int().default(1),
    seeds: count.default(1),
  };
  const newEncoder = z
    .strictObject({ layers: count, width: count.multipleOf(2), heads: count, feedForward: count })
    .refine(({ width, heads }) => width % heads === 0, { path: ["heads"], error: "must divide the width" });
  const newTranslator = z.strictObject({
    encoder: z.union([folderOrName, newEncoder]),
    encoderLayers: count.optional(),
    sourceVocabulary: count.optional(),
    targetVocabulary: count.min(200).max(30_000).default(8000),
    leastGlossCount: count.optional(),
    decoderLayers: count.default(2),
    decoderHeads: count.default(6),
    decoderFeedForward: count.default(1536),
  });
  const translator = z
    .strictObject({
      ...common,
      task: z.literal("translator").default("translator"),
      model: z.union([folderOrName, newTranslator]).optional(),
      train: corpora({ slotRate: share.default(0.8), point: z.boolean().default(false) }),
      target: z.enum(["english", "gloss"]).default("english"),
      method: z.enum(["slot", "align", "placeholder"]).optional(),
      steps: count.optional(),
      epochs: count.optional(),
      beam: count.default(4),
      learningRate: z.strictObject({ encoder: rate.default(5e-5), decoder: rate.default(2e-4) }).prefault({}),
      labelSmoothing: share.default(0.1),
      sampledSoftmax: count.optional(),
      batchTokens: count.default(1500),
      longestSentence: count.max(256).default(100),
    })
    .refine(({ steps, epochs }) => (steps === undefined) !== (epochs === undefined), "give either steps or epochs")
    .transform(({ method, ...config }) => ({
      ...config,
      method: method ?? (config.target === "gloss" ? "align" : "slot"),
      // Random weights are of no use frozen.
      fineTuneEncoder:
        (typeof config.model === "object" && typeof config.model.encoder === "object") || config.fineTuneEncoder,
    }));
  const tagger = z.strictObject({
    ...common,
    task: z.literal("tagger"),
    model: z.strictObject({
      encoder: folderOrName.optional(),
      encoderLayers: count.optional(),
      sharedLayers: count.optional(),
      context: z.enum(CONTEXTS).default("none"),
      width: count.default(128),
      crf: z.boolean().default(false),
      dictionary: z.boolean().default(false),
    }),
    train: corpora({ style: z.int().min(0).lt(STYLES).default(0) }),
    epochs: count,
    batchSize: count.default(32),
    learningRate: z.strictObject({ encoder: rate.default(5e-5), tagger: rate.default(1e-3) }).prefault({}),
  });
  return { translator, tagger };
}

export type TranslatorTraining = z.output<ReturnType<typeof schemas>["translator"]>;
export type TaggerTraining = z.output<ReturnType<typeof schemas>["tagger"]>;
export type TrainingConfig = TranslatorTraining | TaggerTraining;
export type NewModelConfig = Extract<TranslatorTraining["model"], object>;
export type NewEncoderConfig = Extract<NewModelConfig["encoder"], object>;

export async function readTrainingConfig(path: string): Promise<TrainingConfig> {
  const text = await readText(path);
  try {
    const { task } = parseJson(text, z.object({ task: z.enum(["translator", "tagger"]).default("translator") }));
    return parseJson(text, schemas(dirname(path))[task]);
  } catch (error) {
    throw new InputError(`${path}: ${causeOf(error)}`);
  }
}
