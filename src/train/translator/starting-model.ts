// The model that a run begins with: a new one, or an existing one to fine-tune. It is kept, so that a resumed run has it too.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../../errors.ts";
import { FILES } from "../../models/model-files.ts";
import { locateTranslationModel, readModel, type TranslationModel, writeModel } from "../../models/model-folder.ts";
import type { Shortlist } from "../../models/shortlist.ts";
import { TargetTokenizer } from "../../models/target-tokenizer.ts";
import { Random } from "../../tensor/random.ts";
import type { TranslatorTraining } from "../config.ts";
import { epochItems } from "../corpus-mix.ts";
import { STREAMS } from "../streams.ts";
import { type Corpora, exampleEncoder, POOL_SIZE } from "./batches.ts";
import type { Example } from "./example.ts";
import { learnShortlist } from "./learn-shortlist.ts";
import { newModel } from "./new-model.ts";

const SHORTLIST_POOLS = 5;

type Unfinished = Omit<TranslationModel, "shortlist"> & { readonly shortlist?: Shortlist };

/** Learnt from the start of the first epoch, and merged with any that the model has. */
async function shortlistFor(model: Unfinished, corpora: Corpora, seed: number): Promise<Shortlist> {
  const encode = exampleEncoder(model);
  const random = new Random(seed, STREAMS.vocabulary);
  const pairs = epochItems(corpora, seed, 0)
    .filter(({ point }) => !point)
    .slice(0, SHORTLIST_POOLS * POOL_SIZE);
  const pools: Example[][] = [];
  while (pairs.length > 0) pools.push(await encode(pairs.splice(0, POOL_SIZE), random));
  return learnShortlist(pools.flat(), model.config, model.shortlist);
}

export async function startingModel(config: TranslatorTraining, corpora: Corpora): Promise<TranslationModel> {
  const folder = join(config.output, "start");
  if (existsSync(join(folder, FILES.config))) return readModel(folder, "float32");

  const base: Unfinished =
    typeof config.model === "object"
      ? await newModel(config.model, corpora, config.seed, config.target)
      : await readModel(await locateTranslationModel(config.model), "float32");
  if (new TargetTokenizer(base.targetTokenizer).writesGlosses !== (config.target === "gloss"))
    throw new UsageError(
      `the model to start from does not write ${config.target}: name one that does, or describe a new one`,
    );
  const model = { ...base, shortlist: await shortlistFor(base, corpora, config.seed) };
  await writeModel(folder, model);
  return model;
}
