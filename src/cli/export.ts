// koyu export
import { existsSync, readdirSync } from "node:fs";
import { UsageError } from "../errors.ts";
import { FILES } from "../models/model-files.ts";
import { locateTranslationModel, readModel, writeModel } from "../models/model-folder.ts";
import type { Precision } from "../models/quantization.ts";

export async function exportCommand(folder: string, flags: { model?: string; precision: Precision }): Promise<void> {
  const present = existsSync(folder) ? readdirSync(folder) : [];
  const taken = Object.values(FILES).find((file) => present.includes(file));
  if (taken) throw new UsageError(`${folder}: already holds a ${taken}`);
  await writeModel(folder, await readModel(await locateTranslationModel(flags.model), flags.precision));
}
