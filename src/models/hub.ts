// Finds a model's files in a folder, or by Hugging Face name in the cache that `huggingface_hub` uses too.
import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { causeOf, ModelError } from "../errors.ts";
import { writeAtomically } from "../io/write-atomically.ts";

const HUB_NAME = /^\w[\w.-]*(?:\/\w[\w.-]*)?$/;

function cacheFolder(name: string): string {
  const { HF_HUB_CACHE, HF_HOME, XDG_CACHE_HOME = join(homedir(), ".cache") } = process.env;
  const root = HF_HUB_CACHE ?? join(HF_HOME ?? join(XDG_CACHE_HOME, "huggingface"), "hub");
  return join(root, `models--${name.replace("/", "--")}`);
}

async function request(name: string, revision: string, file: string, init: RequestInit = {}): Promise<Response> {
  const { HF_ENDPOINT = "https://huggingface.co", HF_TOKEN, HF_HUB_OFFLINE = "" } = process.env;
  if (/^(?:1|on|yes|true)$/i.test(HF_HUB_OFFLINE)) throw new Error(`${file} is not cached and HF_HUB_OFFLINE is set`);
  const headers = HF_TOKEN ? { authorization: `Bearer ${HF_TOKEN}` } : undefined;
  const response = await fetch(`${HF_ENDPOINT}/${name}/resolve/${revision}/${file}`, { ...init, headers });
  if (response.status >= 400) throw new Error(`the hub answered ${response.status} for ${file}`);
  return response;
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

/** A folder that holds `files`. A name that is not a folder is downloaded once. */
export async function locateModel(nameOrFolder: string, files: readonly string[]): Promise<string> {
  if (existsSync(nameOrFolder)) return nameOrFolder;
  if (!HUB_NAME.test(nameOrFolder)) throw new ModelError(`${nameOrFolder}: no such model folder`);
  try {
    const revision = await cachedRevision(nameOrFolder, files[0]);
    const folder = join(cacheFolder(nameOrFolder), "snapshots", revision);
    for (const file of files.filter((name) => !existsSync(join(folder, name)))) {
      const { body } = await request(nameOrFolder, revision, file);
      await store(join(folder, file), body ?? "");
    }
    return folder;
  } catch (error) {
    throw new ModelError(`${nameOrFolder}: no such model folder, and as a Hugging Face name: ${causeOf(error)}`);
  }
}
