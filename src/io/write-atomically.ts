import { realpath, rename, rm, stat, writeFile } from "node:fs/promises";

export type Contents = string | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** May move away the file that holds what was written before `error`. */
export type Rescue = (partial: string, error: Error) => void;

/** A reader finds the old file or the whole new one, whatever happens midway. */
export async function writeAtomically(given: string, contents: Contents, rescue?: Rescue): Promise<void> {
  const existing = await stat(given).catch(() => undefined);
  // Renaming would put a file in place of a device, a pipe or a link.
  if (existing && !existing.isFile()) return writeFile(given, contents);
  const path = existing ? await realpath(given) : given;
  const partial = `${path}.${process.pid}.partial`;
  try {
    await writeFile(partial, contents, { flush: true, mode: existing?.mode });
    await rename(partial, path);
  } catch (error) {
    if (error instanceof Error) rescue?.(partial, error);
    throw error;
  } finally {
    await rm(partial, { force: true });
  }
}
