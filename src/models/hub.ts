// Finds a model's files in a folder, or by Hugging Face name in the cache that `huggingface_hub` uses too.
import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { causeOf, ModelError } from "../errors.ts";
import { writeAtomically } from "../io/write-atomically.ts";

const HUB_NAME = /^\w[\w.-]*(?:\/\w[\w.-]*)?$/;

export const cacheHome = (): string => process.env.XDG_CACHE_HOME || join(homedir(), ".cache");

function cacheFolder(name: string): string {
  const { HF_HUB_CACHE, HF_HOME } = process.env;
  const root = HF_HUB_CACHE || join(HF_HOME || join(cacheHome(), "huggingface"), "hub");
  return join(root, `models--${name.replace("/", "--")}`);
}

const isOffline = (): boolean => /^(?:1|on|yes|true)$/i.test(process.env.HF_HUB_OFFLINE ?? "");

class NotFound extends Error {}

async function request(name: string, revision: string, file: string, init: RequestInit = {}): Promise<Response> {
  if (isOffline()) throw new NotFound(`${file} is not cached and HF_HUB_OFFLINE is set`);
  const { HF_ENDPOINT, HF_TOKEN } = process.env;
  const endpoint = (HF_ENDPOINT || "https://huggingface.co").replace(/\/$/, "");
  const headers = HF_TOKEN ? { authorization: `Bearer ${HF_TOKEN.trim()}` } : undefined;
  const response = await fetch(`${endpoint}/${name}/resolve/${revision}/${file}`, { ...init, headers });
  if (response.status < 400) return response;
  await response.body?.cancel();
  throw new (response.status === 404 ? NotFound : Error)(`the hub answered ${response.status} for ${file}`);
}

async function store(path: string, contents: string | AsyncIterable<Uint8Array>): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeAtomically(path, contents);
}

async function cachedRevision(name: string, anyFile: string): Promise<string> {
  const reference = join(cacheFolder(name), "refs", "main");
  if (!existsSync(reference)) {
    const { headers } = await request(name, "main", anyFile, { method: "HEAD", redirect: "manual" });
    const commit = headers.get("x-repo-commit") ?? "";
    if (!/^[\da-f]{40}$/.test(commit)) throw new Error(`the hub points to ${headers.get("location") ?? "no revision"}`);
    await store(reference, commit);
  }
  return readFile(reference, "utf8");
}

/** Downloads the first of `choices` that the model has, unless one is cached. */
async function download(name: string, revision: string, choices: readonly string[]): Promise<NotFound | undefined> {
  const at = (part: string, file: string): string => join(cacheFolder(name), part, revision, file);
  if (choices.some((file) => existsSync(at("snapshots", file)))) return undefined;
  let absence = new NotFound(`it has no ${choices.join(" or ")}`);
  for (const file of choices.filter((choice) => !existsSync(at(".no_exist", choice)))) {
    try {
      const { withProgress } = await import("./download-progress.ts");
      await store(at("snapshots", file), withProgress(file, await request(name, revision, file)));
      return undefined;
    } catch (error) {
      if (!(error instanceof NotFound)) throw error;
      // An absence is cached too, so that later runs need no network.
      if (!isOffline()) await store(at(".no_exist", file), "");
      absence = error;
    }
  }
  return absence;
}

/** A folder that holds `files`, where a list stands for any one of its files. A name that is not a folder is downloaded once. */
export async function locateModel(
  nameOrFolder: string,
  files: readonly (string | readonly string[])[],
  optional: readonly string[] = [],
): Promise<string> {
  if (existsSync(nameOrFolder)) return nameOrFolder;
  if (!HUB_NAME.test(nameOrFolder)) throw new ModelError(`${nameOrFolder}: no such model folder`);
  try {
    const revision = await cachedRevision(nameOrFolder, files.flat()[0]);
    for (const choices of files) {
      const absence = await download(nameOrFolder, revision, [choices].flat());
      if (absence) throw absence;
    }
    for (const file of optional) await download(nameOrFolder, revision, [file]);
    return join(cacheFolder(nameOrFolder), "snapshots", revision);
  } catch (error) {
    throw new ModelError(`${nameOrFolder}: no such model folder, and as a Hugging Face name: ${causeOf(error)}`);
  }
}
