// Translates several files into a folder. A bad file stops no other, and a second run does only what is left.
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { causeOf, InputError, LimitError, UsageError } from "../errors.ts";
import type { TranslationDocument } from "../translate/document.ts";
import { type FinishedFile, readFinished } from "./finished-files.ts";
import { type Input, linesOf, previewInput, settingFiles, type TextFlags } from "./input.ts";
import { refuseToOverwrite } from "./output.ts";
import { startProgress } from "./progress.ts";
import { type Run, translateInputs } from "./translate-inputs.ts";

export function checkOutputs(inputs: readonly Input[], folder: string, flags: TextFlags): void {
  const sources = new Map<string, string>();
  for (const { path, relative, isRereadable } of inputs) {
    if (!isRereadable) throw new UsageError(`${folder} is a folder, so the input must be files`);
    if (sources.has(relative))
      throw new UsageError(`${sources.get(relative)} and ${path} would both be written to ${join(folder, relative)}`);
    sources.set(relative, path);
  }
  refuseToOverwrite(
    inputs.map(({ relative }) => join(folder, relative)),
    [...sources.values(), ...settingFiles(flags)],
  );
}

async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true }).catch((error: unknown) => {
    throw new InputError(`${path}: ${causeOf(error)}`);
  });
}

/** Gives how many names could not be placed. */
export async function translateFolder(
  inputs: readonly Input[],
  folder: string,
  flags: TextFlags,
  document: TranslationDocument,
): Promise<number> {
  await makeFolder(folder);
  const stateOf = await readFinished(folder, flags);
  const jobs: (FinishedFile & { input: Input; size: number })[] = [];
  for (const input of inputs) {
    try {
      jobs.push({ input, size: await previewInput(input, document), ...(await stateOf(input)) });
    } catch (error) {
      if (!(error instanceof InputError || error instanceof LimitError)) throw error;
      console.error(`koyu: ${error.message}`);
      process.exitCode = 1;
    }
  }
  const left = jobs.filter(({ isFinished }) => !isFinished);
  const skipped = jobs.length - left.length;
  if (skipped > 0)
    console.error(`koyu: skipped ${skipped} ${skipped === 1 ? "file that is" : "files that are"} already finished`);

  const progress = await startProgress(left.reduce((sum, { size }) => sum + size, 0));
  const run: Run = { document, progress, unplaced: 0 };
  try {
    for (const { input, isFinished, record } of jobs.slice(0, jobs.findLastIndex((job) => !job.isFinished) + 1)) {
      const output = join(folder, input.relative);
      // The files after a finished one must spell its names as it does.
      if (isFinished) for await (const lines of linesOf(input, document)) await document.findNames(lines);
      else {
        await makeFolder(dirname(output));
        await translateInputs([input], output, run);
        await record();
      }
    }
  } finally {
    progress.stop();
  }
  return run.unplaced;
}
