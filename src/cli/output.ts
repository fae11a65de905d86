// Where a command's results go.
import { statSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { causeOf, InputError, KoyuError, UsageError } from "../errors.ts";
import { writeAtomically } from "../io/write-atomically.ts";

/** Also through a link or another spelling of the path. */
export function refuseToOverwrite(output: string | undefined, inputs: readonly (string | undefined)[]): void {
  const identity = (path: string): string | undefined => {
    const file = statSync(path, { throwIfNoEntry: false, bigint: true });
    return file?.isFile() ? `${file.dev} ${file.ino}` : undefined;
  };
  const existing = output && identity(output);
  if (existing && inputs.some((input) => input && identity(input) === existing))
    throw new UsageError(`${output}: the output would overwrite an input`);
}

/** To standard output, unless a file is named. */
export async function writeOutput(
  file: string | undefined,
  chunks: Iterable<string> | AsyncIterable<string>,
): Promise<void> {
  if (file === undefined) return pipeline(chunks, process.stdout, { end: false });
  try {
    await writeAtomically(file, chunks);
  } catch (error) {
    throw error instanceof KoyuError ? error : new InputError(`${file}: ${causeOf(error)}`);
  }
}
