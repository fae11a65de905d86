// Finds a Marian model, and the converted copy of it that koyu keeps in its cache.
import { createHash } from "node:crypto";
import { existsSync, realpathSync, statSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { causeOf, ModelError } from "../../errors.ts";
import { parseJson } from "../../io/validate.ts";
import { workerPool } from "../../io/worker-pool.ts";
import { cacheHome, locateModel } from "../hub.ts";
import { readModelFile } from "../model-files.ts";
import type { Precision } from "../quantization.ts";
import { CONVERTED_FILES, HUB_FILES, MARIAN_FORMAT_VERSION, type MarianConfig, marianConfigSchema } from "./config.ts";
import type { Conversion } from "./convert.ts";

export interface MarianModel {
  /** A converted one. */
  readonly folder: string;
  readonly config: MarianConfig;
}

async function kindOf(nameOrFolder: string): Promise<"marian" | "converted" | "other"> {
  return readModelFile(await locateModel(nameOrFolder, [HUB_FILES.config]), HUB_FILES.config, (bytes) => {
    const config = JSON.parse(String(bytes));
    if (config?.model_type !== "marian") return "other";
    return "koyu_marian_version" in config ? "converted" : "marian";
  });
}

export async function isMarian(nameOrFolder: string): Promise<boolean> {
  return (await kindOf(nameOrFolder)) !== "other";
}

/** The folder as `transformers` saved it. */
export function locateMarian(nameOrFolder: string): Promise<string> {
  const { config, sourceModel, targetModel, vocabulary, safetensors, torch } = HUB_FILES;
  const optional = [HUB_FILES.generation, HUB_FILES.tokenizer, HUB_FILES.targetVocabulary];
  return locateModel(nameOrFolder, [config, sourceModel, targetModel, vocabulary, [safetensors, torch]], optional);
}

/** Its name changes whenever one of the model's files does. */
function cachedFolder(original: string, precision: Precision): string {
  const stamps = Object.values(HUB_FILES).map((file) => {
    const stats = statSync(join(original, file), { throwIfNoEntry: false });
    return stats && [stats.size, stats.mtimeMs, stats.ctimeMs];
  });
  const hash = createHash("sha256").update(JSON.stringify([realpathSync(original), stamps]));
  return join(
    cacheHome(),
    "koyu",
    `marian-${MARIAN_FORMAT_VERSION}`,
    `${hash.digest("hex").slice(0, 24)}-${precision}`,
  );
}

/** The folder appears whole or not at all. */
async function convert(conversion: Conversion): Promise<void> {
  const { to } = conversion;
  const partial = await mkdir(dirname(to), { recursive: true })
    .then(() => mkdtemp(`${to}.partial-`))
    .catch((error: unknown) => {
      throw new ModelError(`${dirname(to)}: ${causeOf(error)}: set XDG_CACHE_HOME to a folder that koyu may write in`);
    });
  const pool = workerPool("models/marian/convert.js", undefined, 0, 1);
  try {
    await pool.run({ ...conversion, to: partial }, { name: "convertMarian" });
    await rename(partial, to);
  } catch (error) {
    // Another process may have finished the same conversion first.
    if (!existsSync(to)) throw new ModelError(causeOf(error));
  } finally {
    await Promise.all([pool.destroy(), rm(partial, { recursive: true, force: true })]);
  }
}

async function convertedFolder(nameOrFolder: string, precision: Precision): Promise<string> {
  if ((await kindOf(nameOrFolder)) === "converted") return locateModel(nameOrFolder, Object.values(CONVERTED_FILES));
  const from = await locateMarian(nameOrFolder);
  const to = cachedFolder(from, precision);
  if (!existsSync(to)) await convert({ from, to, precision });
  return to;
}

export async function openMarian(nameOrFolder: string, precision: Precision): Promise<MarianModel> {
  const folder = await convertedFolder(nameOrFolder, precision);
  const parse = (bytes: Buffer): MarianConfig => parseJson(String(bytes), marianConfigSchema);
  return { folder, config: await readModelFile(folder, CONVERTED_FILES.config, parse) };
}
