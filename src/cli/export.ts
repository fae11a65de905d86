// koyu export
import { existsSync, readdirSync } from "node:fs";
import { UsageError } from "../errors.ts";
import { FILES } from "../models/model-files.ts";
import { locateTranslationModel, readModel, writeModel } from "../models/model-folder.ts";
import { inPrecision, type Precision } from "../models/quantization.ts";
import { readTagger, writeTagger } from "../models/tagger/tagger-folder.ts";

export async function exportCommand(
  folder: string,
  flags: { model?: string; tagger?: string; precision: Precision },
): Promise<void> {
  const present = existsSync(folder) ? readdirSync(folder) : [];
  const taken = Object.values(FILES).find((file) => present.includes(file));
  if (taken) throw new UsageError(`${folder}: already holds a ${taken}`);
  if (flags.tagger === undefined)
    return writeModel(folder, await readModel(await locateTranslationModel(flags.model), flags.precision));
  const tagger = await readTagger(flags.tagger);
  await writeTagger(folder, { ...tagger, tensors: inPrecision(tagger.tensors, flags.precision) });
}
