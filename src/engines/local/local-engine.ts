// Translates with a koyu model on a pool of threads. This thread only tokenises and forms batches.
import { FILES, readModelFile } from "../../models/model-files.ts";
import { locateTranslationModel, readModelConfig } from "../../models/model-folder.ts";
import type { Precision } from "../../models/quantization.ts";
import type { SourceTokenizer, TranslationRequest } from "../../models/source-tokenizer.ts";
import { slotId } from "../../models/special-tokens.ts";
import { readTaggerConfig } from "../../models/tagger/tagger-folder.ts";
import { TargetTokenizer } from "../../models/target-tokenizer.ts";
import { limitStutter } from "../../search/repetition.ts";
import type { Engine, NameModels, NameTagger } from "../engine.ts";
import type { Sentence } from "./batch.ts";
import { alignerOn } from "./local-aligner.ts";
import { ModelPool } from "./model-pool.ts";
import { createNameTagger, readSourceTokenizer, taggerOn } from "./name-tagger.ts";

export interface LocalEngineOptions {
  /** A folder or a Hugging Face name. The default is the bundled model. */
  readonly model?: string;
  /** A tagger's folder. */
  readonly tagger?: string;
  readonly beam: number;
  readonly threads: number;
  readonly precision: Precision;
}

/** Constrained search shares its beams out among stages of progress, so it needs more of them. */
const CONSTRAINED_BEAM = 6;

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

/** A tagger and an aligner on one pool, for translations that are made elsewhere. */
export async function createNameModels(options: Omit<LocalEngineOptions, "beam">): Promise<NameModels> {
  return (await openModels(options, false)).nameModels;
}

export async function createLocalEngine({ beam, ...options }: LocalEngineOptions): Promise<Engine & NameModels> {
  const { pool, source, target, nameModels } = await openModels(options, true);

  async function tokenize(requests: readonly TranslationRequest[]): Promise<Sentence[]> {
    const words = requests.flatMap(({ forced = [] }) => forced);
    const phrases = words.length > 0 ? await target.encode(words) : [];
    return (await source.encode(requests)).map((encoded, index) => {
      const { slots, forced, branch } = requests[index];
      return {
        ...encoded,
        slots: slots.map(({ slot }) => slotId(slot)),
        forced: forced && phrases.splice(0, forced.length),
        branch,
      };
    });
  }

  return {
    async translate(requests, signal) {
      const beamOf = ({ forced }: Sentence): number => (forced ? Math.max(beam, CONSTRAINED_BEAM) : beam);
      const outputs = await pool.runBatched<Sentence, number[]>("search", await tokenize(requests), beamOf, signal);
      return outputs.map((tokens) => limitStutter(target.decode(tokens)));
    },
    ...nameModels,
  };
}
