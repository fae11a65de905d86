// A translator whose vocabulary is glosses.
import type { Engine, NameModels } from "../engines/engine.ts";
import { createLocalEngine, type LocalEngineOptions } from "../engines/local/local-engine.ts";
import { ModelError } from "../errors.ts";
import { spanOf } from "../japanese/span.ts";
import { FILES, readModelFile } from "../models/model-files.ts";
import { locateTranslationModel } from "../models/model-folder.ts";
import { TargetTokenizer, WORD_START } from "../models/target-tokenizer.ts";
import { PLACEHOLDERS } from "../names/placeholder.ts";
import type { Located, SignMethod } from "./place-names.ts";
import { SignIndex } from "./sign-index.ts";

export interface GlossModel {
  readonly engine: Engine & NameModels;
  readonly vocabulary: SignIndex<string>;
}

export async function openGlossModel(options: LocalEngineOptions, method: SignMethod): Promise<GlossModel> {
  const folder = await locateTranslationModel(options.model);
  const { pieces, writesGlosses } = await readModelFile(
    folder,
    FILES.targetTokenizer,
    (json) => new TargetTokenizer(String(json)),
  );
  if (!writesGlosses)
    throw new ModelError(`${options.model}: this model does not write glosses; train one with "target": "gloss"`);
  const glosses = pieces.filter((piece) => piece.startsWith(WORD_START)).map((piece) => piece.slice(1));
  if (method === "placeholder" && !PLACEHOLDERS.some((token) => glosses.includes(token)))
    throw new ModelError(`${options.model}: this model was not trained with "method": "placeholder"`);
  const vocabulary = new SignIndex(glosses.map((gloss) => [gloss, gloss]));
  return { engine: await createLocalEngine({ ...options, model: folder }), vocabulary };
}

/** A translation's glosses, with each name's index in the place of the glosses that it came out as. */
export function glossesAround({ text, places }: Located): (string | number)[] {
  return Array.from(text.matchAll(/\S+/g)).flatMap((match): (string | number)[] => {
    const { start, end } = spanOf(match);
    const name = places.findIndex((place) => place && place.start < end && start < place.end);
    if (name < 0) return [match[0]];
    return (places[name]?.start ?? 0) >= start ? [name] : [];
  });
}
