// Tags names on a pool of threads.
import { ModelError } from "../../errors.ts";
import { FILES, readModelFile } from "../../models/model-files.ts";
import { locateTranslationModel, readModelConfig } from "../../models/model-folder.ts";
import { SourceTokenizer } from "../../models/source-tokenizer.ts";
import type { TaggerConfig } from "../../models/tagger/config.ts";
import { readTaggerConfig } from "../../models/tagger/tagger-folder.ts";
import { type TaggerInput, taggerInputs } from "../../models/tagger/tagger-model.ts";
import type { Tagging } from "../../models/tagger/tags.ts";
import type { NameTagger } from "../engine.ts";
import { ModelPool } from "./model-pool.ts";

/** Tagging has no beams. This gives its batches the size of a search's. */
const ROWS_PER_SENTENCE = 4;

export const readSourceTokenizer = (folder: string): Promise<SourceTokenizer> =>
  readModelFile(folder, FILES.sourceTokenizer, (json) => new SourceTokenizer(String(json)));

export function taggerOn(
  pool: ModelPool,
  config: TaggerConfig,
  tokenizer: SourceTokenizer | undefined,
): Omit<NameTagger, "close"> {
  return {
    usesDictionary: config.dictionary,
    tag: async (texts, signal) =>
      pool.runBatched<TaggerInput, Tagging>(
        "tag",
        await taggerInputs(tokenizer, texts),
        () => ROWS_PER_SENTENCE,
        signal,
      ),
  };
}

/** A tagger on threads of its own. One that shares layers takes them from the translator `base`, by default the bundled one. */
export async function createNameTagger(folder: string, base: string | undefined, threads: number): Promise<NameTagger> {
  const config = await readTaggerConfig(folder);
  const baseFolder = config.shared && (await locateTranslationModel(base));
  const translator = baseFolder
    ? { folder: baseFolder, config: await readModelConfig(baseFolder), searches: false }
    : undefined;
  const pool = new ModelPool({ translator, tagger: { folder, config }, precision: "int8" }, threads);
  const { tags, prepared } = await pool.start(async () => config.encoder && readSourceTokenizer(baseFolder ?? folder));
  if (!tags) {
    await pool.close();
    throw new ModelError(`${folder}: this tagger needs the translator that it was trained on: name that with --model`);
  }
  const { usesDictionary, tag } = taggerOn(pool, config, prepared);
  // Its branches are of another model than the one that translates.
  const withoutBranches: NameTagger["tag"] = async (texts, signal) =>
    (await tag(texts, signal)).map(({ entities, inName }) => ({ entities, inName }));
  return { usesDictionary, tag: withoutBranches, close: () => pool.close() };
}
