// Translates with a koyu model on a pool of threads. This thread only tokenises and forms batches.
import { FILES, readModelFile } from "../../models/model-files.ts";
import { locateTranslationModel, readModelConfig } from "../../models/model-folder.ts";
import type { Precision } from "../../models/quantization.ts";
import type { TranslationRequest } from "../../models/source-tokenizer.ts";
import { slotId } from "../../models/special-tokens.ts";
import { readTaggerConfig } from "../../models/tagger/tagger-folder.ts";
import { TargetTokenizer } from "../../models/target-tokenizer.ts";
import { limitStutter } from "../../search/repetition.ts";
import type { Engine, NameTagger } from "../engine.ts";
import type { Sentence } from "./batch.ts";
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

export async function createLocalEngine({
  model,
  tagger: taggerFolder,
  beam,
  threads,
  precision,
}: LocalEngineOptions): Promise<Engine> {
  const folder = await locateTranslationModel(model);
  const translator = { folder, config: await readModelConfig(folder), searches: true };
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
    tagger: tagger && (apart ?? taggerOn(pool, tagger.config, source)),
    async close() {
      await Promise.all([pool.close(), apart?.close()]);
    },
  };
}
