import { rename, rm, writeFile } from "node:fs/promises";

export type Contents = string | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** A reader finds the old file or the whole new one, whatever happens midway. */
export async function writeAtomically(path: string, contents: Contents): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  try {
    await writeFile(partial, contents, { flush: true });
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
