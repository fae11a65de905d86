// koyu translate
import { statSync } from "node:fs";
import { UsageError } from "../errors.ts";
import type { TranslationDocument } from "../translate/document.ts";
import { type Input, inputsOf, previewInput, type TextFlags, withDocument } from "./input.ts";
import { startProgress } from "./progress.ts";
import { checkOutputs, translateFolder } from "./translate-folder.ts";
import { type Run, translateInputs } from "./translate-inputs.ts";

/** Plain text and JSON can follow one another in one output, but documents can't. */
function outputFolder(inputs: readonly Input[], { output, json }: TextFlags): string | undefined {
  const namesFolder =
    output !== undefined && (/[/\\]$/.test(output) || statSync(output, { throwIfNoEntry: false })?.isDirectory());
  if (json && namesFolder) throw new UsageError(`${output} is a folder, but --json writes one file`);
  const needsFolder =
    !json && inputs.some(({ format, isFromFolder }) => isFromFolder || (format !== "txt" && inputs.length > 1));
  if (output !== undefined) return namesFolder || needsFolder ? output : undefined;
  if (needsFolder) throw new UsageError("name a folder for the translations with -o");
  if (!json && process.stdout.isTTY && /docx|xlsx|epub/.test(inputs[0].format))
    throw new UsageError("name a file for the translation with -o");
  return undefined;
}

async function translateToOne(
  inputs: readonly Input[],
  { output, json }: TextFlags,
  document: TranslationDocument,
): Promise<number> {
  // A bar would garble a translation that is printed on the same terminal.
  const showsBar = process.stderr.isTTY && (output !== undefined || !process.stdout.isTTY);
  let total = 0;
  // A lone document is previewed as it is translated.
  if (showsBar || inputs.length > 1 || inputs[0].format === "txt" || json)
    for (const input of inputs) total += await previewInput(input, document);
  const run: Run = { document, json, progress: await startProgress(showsBar ? total : 0), unplaced: 0 };
  await translateInputs(inputs, output, run).finally(run.progress.stop);
  return run.unplaced;
}

export async function translateCommand(files: readonly string[], flags: TextFlags): Promise<void> {
  const inputs = await inputsOf(files, flags);
  const folder = outputFolder(inputs, flags);
  if (folder) checkOutputs(inputs, folder, flags);
  await withDocument(flags, async (document) => {
    const unplaced = await (folder
      ? translateFolder(inputs, folder, flags, document)
      : translateToOne(inputs, flags, document));
    if (unplaced > 0) console.error(`koyu: ${unplaced} of the names could not be placed`);
  });
}
