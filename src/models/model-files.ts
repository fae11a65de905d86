// The files of a model folder. docs/models.md gives the format.
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { causeOf, ModelError } from "../errors.ts";
import { writeAtomically } from "../io/write-atomically.ts";
import { decodeSafetensors, encodeSafetensors, type Tensors } from "../tensor/safetensors.ts";
import type { Shortlist } from "./shortlist.ts";

export const BUNDLED_MODEL = fileURLToPath(new URL("../../model", import.meta.url));

export const BUNDLED_TAGGER = join(BUNDLED_MODEL, "tagger");

export const FILES = {
  config: "config.json",
  tensors: "model.safetensors",
  sourceTokenizer: "tokenizer.json",
  targetTokenizer: "target-tokenizer.json",
  shortlist: "shortlist.safetensors",
} as const;

/** Any failure to read or to parse names the file. */
export async function readModelFile<T>(
  folder: string,
  file: string,
  parse: (bytes: Buffer) => T | Promise<T>,
): Promise<T> {
  try {
    return await parse(await readFile(join(folder, file)));
  } catch (error) {
    throw new ModelError(`${join(folder, file)}: ${causeOf(error)}`);
  }
}

export function readTensors(folder: string): Promise<Tensors> {
  return readModelFile(folder, FILES.tensors, (bytes) => decodeSafetensors(bytes).tensors);
}

export function readShortlist(folder: string): Promise<Shortlist> {
  return readModelFile(folder, FILES.shortlist, (bytes) => {
    const { common, related } = Object.fromEntries(decodeSafetensors(bytes).tensors);
    if (common?.type !== "uint16" || related?.type !== "uint16") throw new Error("holds no shortlist");
    return { common, related };
  });
}

export async function writeTensors(folder: string, file: string, tensors: Tensors): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeAtomically(join(folder, file), encodeSafetensors({ tensors, metadata: {} }));
}

/** The config is written last, so a new folder that has one is complete. */
export function writeConfig(folder: string, config: object): Promise<void> {
  return writeAtomically(join(folder, FILES.config), `${JSON.stringify(config, null, 2)}\n`);
}
