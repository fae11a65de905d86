// Where a command's results go.
import { statSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { causeOf, InputError, KoyuError, UsageError } from "../errors.ts";
import { type Contents, type Rescue, writeAtomically } from "../io/write-atomically.ts";

/** Also through a link or another spelling of the path. */
export function refuseToOverwrite(
  outputs: string | readonly string[] | undefined,
  inputs: readonly (string | undefined)[],
): void {
  const identity = (path: string): string | undefined => {
    const file = statSync(path, { throwIfNoEntry: false, bigint: true });
    return file?.isFile() ? `${file.dev} ${file.ino}` : undefined;
  };
  const taken = new Set(inputs.flatMap((input) => (input && identity(input)) || []));
  const clash = [outputs ?? []].flat().find((output) => taken.has(identity(output) ?? ""));
  if (clash) throw new UsageError(`${clash}: the output would overwrite an input`);
}

/** To standard output, unless a file is named. */
export async function writeOutput(
  file: string | undefined,
  chunks: Exclude<Contents, string>,
  rescue?: Rescue,
): Promise<void> {
  if (file === undefined) return pipeline(chunks, process.stdout, { end: false });
  try {
    await writeAtomically(file, chunks, rescue);
  } catch (error) {
    throw error instanceof KoyuError ? error : new InputError(`${file}: ${causeOf(error)}`);
  }
}
