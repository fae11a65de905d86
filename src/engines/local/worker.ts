// A thread with its own copy of a translator, a tagger, or both.
import { workerData } from "piscina";
import { causeOf, ModelError } from "../../errors.ts";
import type { TranslatorConfig } from "../../models/architecture.ts";
import type { ModelConfig } from "../../models/config.ts";
import { FILES, readModelFile, readShortlist, readTensors } from "../../models/model-files.ts";
import { inPrecision, type Precision, withRanges } from "../../models/quantization.ts";
import type { TaggerConfig } from "../../models/tagger/config.ts";
import { fingerprint } from "../../models/tagger/shared-layers.ts";
import type { TaggerInput } from "../../models/tagger/tagger-model.ts";
import type { Tagging } from "../../models/tagger/tags.ts";
import type { Tensors } from "../../tensor/safetensors.ts";
import type { Batch } from "./batch.ts";
import { type BatchReader, createBatchAligner, type GivenTargets } from "./batch-aligner.ts";
import { createBatchSearcher } from "./batch-searcher.ts";
import { createBatchTagger } from "./batch-tagger.ts";
import { createLowerEncoder, type LowerEncoder } from "./lower-encoder.ts";

export interface WorkerData {
  /** One that does not search is there to align, and for the layers that the tagger shares with it. */
  readonly translator?: { readonly folder: string; readonly config: TranslatorConfig; readonly searches: boolean };
  readonly tagger?: { readonly folder: string; readonly config: TaggerConfig };
  readonly precision: Precision;
}

interface Models {
  readonly search?: (batch: Batch) => Promise<(readonly number[])[]>;
  readonly tag?: (batch: Batch<TaggerInput>) => Promise<Tagging[]>;
  readonly aligner?: () => Promise<Record<"likelihoods" | "point", BatchReader>>;
}

const { translator, tagger, precision } = workerData as WorkerData;

async function readWeights(folder: string, config: TranslatorConfig | TaggerConfig): Promise<Tensors> {
  return withRanges(inPrecision(await readTensors(folder), precision), config);
}

/** Most runs never align, so the weights are read again for it rather than kept. */
function lazyAligner(folder: string, config: ModelConfig, lower: LowerEncoder): Models["aligner"] {
  let aligner: ReturnType<typeof createBatchAligner> | undefined;
  return () => {
    aligner ??= readWeights(folder, config).then((tensors) => createBatchAligner(config, tensors, lower));
    return aligner;
  };
}

async function loadModels(): Promise<Models> {
  if (!translator) return { tag: tagger && (await createBatchTagger(tagger.config, await readTensors(tagger.folder))) };
  const { folder, config, searches } = translator;
  const tensors = await readWeights(folder, config);
  const layers = config.encoder.num_hidden_layers;
  if (config.model_type === "marian")
    return {
      search: await createBatchSearcher(config, tensors, undefined, await createLowerEncoder(config, tensors, layers)),
    };
  const shared = tagger?.config.shared;
  const shares =
    shared &&
    shared.fingerprint ===
      fingerprint(await readModelFile(folder, FILES.sourceTokenizer, String), tensors, shared.layers);
  const lower = await createLowerEncoder(config, tensors, shares ? shared.layers : layers);
  return {
    aligner: lazyAligner(folder, config, lower),
    search: searches ? await createBatchSearcher(config, tensors, await readShortlist(folder), lower) : undefined,
    tag:
      tagger && shares
        ? await createBatchTagger(tagger.config, await readWeights(tagger.folder, tagger.config), lower)
        : undefined,
  };
}

let models: Models | undefined;

/** The first task loads the models, so that a fault in them reaches the caller as that task's error. */
async function withModels<T>(use: (loaded: Models) => T | Promise<T>): Promise<T> {
  try {
    models ??= await loadModels();
    return await use(models);
  } catch (error) {
    if (error instanceof ModelError) throw error;
    throw new ModelError(`${(translator ?? tagger)?.folder}: the model does not run: ${causeOf(error)}`);
  }
}

/** Whether this thread can tag. It can't with a tagger that was trained on other layers than its translator has. */
export const load = (): Promise<boolean> => withModels(({ tag }) => tag !== undefined);
export const search = (batch: Batch): Promise<unknown> => withModels((loaded) => loaded.search?.(batch));
export const tag = (batch: Batch<TaggerInput>): Promise<unknown> => withModels((loaded) => loaded.tag?.(batch));
export const likelihoods = (batch: Batch<GivenTargets>): Promise<unknown> =>
  withModels(async (loaded) => (await loaded.aligner?.())?.likelihoods(batch));
export const point = (batch: Batch<GivenTargets>): Promise<unknown> =>
  withModels(async (loaded) => (await loaded.aligner?.())?.point(batch));
