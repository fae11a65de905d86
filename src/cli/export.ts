// koyu export
import { existsSync, readdirSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import { UsageError } from "../errors.ts";
import { CONVERTED_FILES } from "../models/marian/config.ts";
import { isMarian, openMarian } from "../models/marian/marian-folder.ts";
import { FILES, readTensors, writeTensors } from "../models/model-files.ts";
import { locateTranslationModel, readModel, writeModel } from "../models/model-folder.ts";
import { inPrecision, type Precision } from "../models/quantization.ts";
import { readTagger, writeTagger } from "../models/tagger/tagger-folder.ts";

async function exportMarian(to: string, model: string, precision: Precision): Promise<void> {
  const { folder } = await openMarian(model, precision);
  const { tensors, ...others } = CONVERTED_FILES;
  await writeTensors(to, tensors, inPrecision(await readTensors(folder), precision));
  for (const file of Object.values(others)) await copyFile(join(folder, file), join(to, file));
}

export async function exportCommand(
  folder: string,
  flags: { model?: string; tagger?: string; precision: Precision },
): Promise<void> {
  const present = existsSync(folder) ? readdirSync(folder) : [];
  const taken = Object.values(FILES).find((file) => present.includes(file));
  if (taken) throw new UsageError(`${folder}: already holds a ${taken}`);
  if (flags.tagger === undefined && flags.model !== undefined && (await isMarian(flags.model)))
    return exportMarian(folder, flags.model, flags.precision);
  if (flags.tagger === undefined)
    return writeModel(folder, await readModel(await locateTranslationModel(flags.model), flags.precision));
  const tagger = await readTagger(flags.tagger);
  await writeTagger(folder, { ...tagger, tensors: inPrecision(tagger.tensors, flags.precision) });
}
