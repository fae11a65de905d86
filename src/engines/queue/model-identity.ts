// A digest of all that decides a sentence's translation. Only workers that share it may share a document.
import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { CONVERTED_FILES } from "../../models/marian/config.ts";
import { isMarian, openMarian } from "../../models/marian/marian-folder.ts";
import { FILES } from "../../models/model-files.ts";
import { locateTranslationModel } from "../../models/model-folder.ts";
import type { LocalEngineOptions } from "../local/local-engine.ts";

const MODEL_FILES = new Set([FILES, CONVERTED_FILES].flatMap((files) => Object.values(files)));

export type ModelChoice = LocalEngineOptions & { readonly tagger: string };

export async function modelIdentity({ model, tagger, beam, precision }: ModelChoice): Promise<string> {
  const { version } = createRequire(import.meta.url)("../../../package.json");
  const hash = createHash("sha256").update(`${version} ${beam} ${precision}`);
  const translator =
    model !== undefined && (await isMarian(model))
      ? (await openMarian(model, precision)).folder
      : await locateTranslationModel(model);
  const paths = [translator, tagger].flatMap((folder) => Array.from(MODEL_FILES, (file) => join(folder, file)));
  for (const path of paths.filter(existsSync)) for await (const bytes of createReadStream(path)) hash.update(bytes);
  return hash.digest("hex").slice(0, 16);
}
