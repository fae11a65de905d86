// Translates with a koyu or Marian model on a pool of threads. This thread only tokenises and forms batches.

import { isMarian, openMarian } from "../../models/marian/marian-folder.ts";
import { BUNDLED_MODEL, FILES, readModelFile } from "../../models/model-files.ts";
import { locateTranslationModel, readModelConfig } from "../../models/model-folder.ts";
import type { Precision } from "../../models/quantization.ts";
import type { SourceTokenizer } from "../../models/source-tokenizer.ts";
import { readTaggerConfig } from "../../models/tagger/tagger-folder.ts";
import { TargetTokenizer } from "../../models/target-tokenizer.ts";
import { mendEnglish } from "../../search/mend-english.ts";
import type { Aligner, Engine, NameModels, NameTagger } from "../engine.ts";
import { alignerOn } from "./local-aligner.ts";
import { createMarianEngine } from "./marian-engine.ts";
import { ModelPool } from "./model-pool.ts";
import { createNameTagger, readSourceTokenizer, taggerOn } from "./name-tagger.ts";
import { searchOn, type Tokenizers } from "./searching.ts";

export interface LocalEngineOptions {
  /** A folder or a Hugging Face name. The default is the bundled model. */
  readonly model?: string;
  /** A tagger's folder. */
  readonly tagger?: string;
  readonly beam: number;
  readonly threads: number;
  readonly precision: Precision;
}

interface OpenModels {
  readonly pool: ModelPool;
  readonly source: SourceTokenizer;
  readonly target: TargetTokenizer;
  readonly nameModels: NameModels;
}

async function openModels(
  { model, tagger: taggerFolder, threads, precision }: Omit<LocalEngineOptions, "beam">,
  searches: boolean,
): Promise<OpenModels> {
  const folder = await locateTranslationModel(model);
  const translator = { folder, config: await readModelConfig(folder), searches };
  const tagger =
    taggerFolder === undefined ? undefined : { folder: taggerFolder, config: await readTaggerConfig(taggerFolder) };
  const pool = new ModelPool({ translator, tagger, precision }, threads);
  const { tags, prepared } = await pool.start(() =>
    Promise.all([
      readSourceTokenizer(folder),
      readModelFile(folder, FILES.targetTokenizer, (json) => new TargetTokenizer(String(json))),
    ]),
  );
  const [source, target] = prepared;
  let apart: NameTagger | undefined;
  try {
    if (tagger && !tags) apart = await createNameTagger(tagger.folder, undefined, threads);
  } catch (error) {
    await pool.close();
    throw error;
  }
  const nameModels: NameModels = {
    tagger: tagger && (apart ?? taggerOn(pool, tagger.config, source)),
    aligner: alignerOn(pool, translator.config, source, target),
    async close() {
      await Promise.all([pool.close(), apart?.close()]);
    },
  };
  return { pool, source, target, nameModels };
}

/** A tagger and an aligner on one pool, for translations that are made elsewhere. Beside Marian, the bundled model serves. */
export async function createNameModels({ model, ...options }: Omit<LocalEngineOptions, "beam">): Promise<NameModels> {
  const own = model === undefined || (await isMarian(model)) ? undefined : model;
  return (await openModels({ ...options, model: own }, false)).nameModels;
}

/** The bundled models beside a translator that has none. With no tagger to run, they start only when asked to align. */
async function bundledNameModels(options: Omit<LocalEngineOptions, "beam">): Promise<NameModels> {
  const open = (): Promise<NameModels> => createNameModels({ ...options, model: undefined });
  if (options.tagger !== undefined) return open();
  let opening: Promise<NameModels> | undefined;
  const aligner = async (): Promise<Required<Aligner>> => {
    opening ??= open();
    return (await opening).aligner as Required<Aligner>;
  };
  const { koyu_points: points } = await readModelConfig(BUNDLED_MODEL);
  return {
    aligner: {
      likelihoods: async (...call) => (await aligner()).likelihoods(...call),
      point: points ? async (...call) => (await aligner()).point(...call) : undefined,
    },
    close: async () => (await opening?.catch(() => undefined))?.close(),
  };
}

async function createMarianWithNames(model: string, options: LocalEngineOptions): Promise<Engine & NameModels> {
  const engine = await createMarianEngine(await openMarian(model, options.precision), options);
  const nameModels = await bundledNameModels(options).catch(async (error: unknown) => {
    await engine.close();
    throw error;
  });
  return {
    ...engine,
    ...nameModels,
    close: async () => void (await Promise.all([engine.close(), nameModels.close()])),
  };
}

/** The best on the bundled model's dev sets. */
const ENGLISH_LENGTH_EXPONENT = 1.5;

function searchEnglish(
  pool: ModelPool,
  tokenizers: Tokenizers & { target: TargetTokenizer },
  beam: number,
): Engine["translate"] {
  const { pieces } = tokenizers.target;
  // English repeats its digits and marks on purpose.
  const mayEcho = new Set([...pieces.keys()].filter((id) => !/\p{L}/u.test(pieces[id])));
  const search = searchOn(pool, tokenizers, beam, { mayEcho, lengthExponent: ENGLISH_LENGTH_EXPONENT });
  return async (requests, signal) =>
    (await search(requests, signal)).map((english, index) => mendEnglish(english, requests[index].text));
}

export async function createLocalEngine(options: LocalEngineOptions): Promise<Engine & NameModels> {
  const { model, beam } = options;
  if (model !== undefined && (await isMarian(model))) return createMarianWithNames(model, options);
  const { pool, nameModels, ...tokenizers } = await openModels(options, true);
  const { writesGlosses } = tokenizers.target;
  const translate = writesGlosses ? searchOn(pool, tokenizers, beam, {}) : searchEnglish(pool, tokenizers, beam);
  return { translate, ...nameModels };
}
