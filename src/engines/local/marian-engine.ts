// Translates with a Marian model. It has no slots, so names reach it as they reach a service.
import { LimitError } from "../../errors.ts";
import { CONVERTED_FILES } from "../../models/marian/config.ts";
import type { MarianModel } from "../../models/marian/marian-folder.ts";
import { MarianTokenizer } from "../../models/marian/tokenizer.ts";
import { readModelFile } from "../../models/model-files.ts";
import type { Precision } from "../../models/quantization.ts";
import type { Engine } from "../engine.ts";
import { ModelPool } from "./model-pool.ts";
import { searchOn, type Tokenizers } from "./searching.ts";

export async function readMarianTokenizers({ folder, config }: MarianModel): Promise<Tokenizers> {
  const read = (file: string): Promise<MarianTokenizer> =>
    readModelFile(folder, file, (json) => new MarianTokenizer(JSON.parse(String(json))));
  const [source, target] = await Promise.all([read(CONVERTED_FILES.source), read(CONVERTED_FILES.target)]);
  const longest = config.encoder.max_position_embeddings;
  const encode: Tokenizers["source"]["encode"] = async (sources) =>
    (await source.encodeSources(sources.map(({ text }) => text))).map((ids) => {
      if (ids.length > longest)
        throw new LimitError(`a sentence has ${ids.length} pieces, and the limit is ${longest}`);
      return { ids, marks: [] };
    });
  return { source: { encode }, target };
}

export async function createMarianEngine(
  model: MarianModel,
  { beam, threads, precision }: { beam: number; threads: number; precision: Precision },
): Promise<Engine> {
  const pool = new ModelPool({ translator: { ...model, searches: true }, precision }, threads);
  const { prepared: tokenizers } = await pool.start(() => readMarianTokenizers(model));
  // One beam is plain greedy search, as in `transformers`.
  const search = searchOn(pool, tokenizers, beam, { mayLoop: beam === 1 });
  return {
    // A tagger's branch is of another model's encoder.
    translate: (requests, signal) =>
      search(
        requests.map(({ text, forced }) => ({ text, slots: [], forced })),
        signal,
      ),
    plainText: true,
    forcesWords: true,
    close: () => pool.close(),
  };
}
