// Where a command's text comes from: files, --text or standard input.
import { stat } from "node:fs/promises";
import { Readable } from "node:stream";
import { causeOf, InputError, UsageError } from "../errors.ts";
import { readLines } from "../io/read-lines.ts";
import type { TranslationDocument } from "../translate/document.ts";
import { refuseToOverwrite } from "./output.ts";
import { type TranslatorFlags, withTranslator } from "./translator-flags.ts";

export interface TextFlags extends TranslatorFlags {
  readonly text?: string;
  readonly output?: string;
  readonly json?: boolean;
  readonly format?: "txt";
}

/** Translating these line by line would damage their markup. */
const STRUCTURED_FILE = /\.(srt|vtt|ass|html?|md|docx|xlsx|epub|xliff|xlf)$/i;

/** Whether it can be read twice, which a pipe can't. */
async function checkFile(file: string, { format }: TextFlags): Promise<boolean> {
  if (file === "-") return false;
  const extension = STRUCTURED_FILE.exec(file)?.[1];
  if (extension && !format)
    throw new UsageError(`${file}: koyu reads plain text, not ${extension}; --format txt reads it as lines`);
  const found = await stat(file).catch((error: unknown) => {
    throw new InputError(`${file}: ${causeOf(error)}`);
  });
  return found.isFile();
}

async function* linesOf(files: readonly string[], text: string | undefined): AsyncGenerator<string[]> {
  if (text !== undefined) yield text.split(/\r\n?|\n/);
  else for (const file of files.length > 0 ? files : ["-"]) yield* readLines(file);
}

/** All the input is one document. `use` gets it with a stream of groups of its lines. */
export async function withInput(
  files: readonly string[],
  flags: TextFlags,
  use: (document: TranslationDocument, lines: Readable) => Promise<void>,
): Promise<void> {
  if (flags.text !== undefined && files.length > 0) throw new UsageError("give either --text or files, not both");
  const rereadable = await Promise.all(files.map((file) => checkFile(file, flags)));
  refuseToOverwrite(flags.output, [...files, flags.classes, ...(flags.glossary ?? [])]);
  await withTranslator(flags, [], async (translator) => {
    const document = translator.document();
    // This first pass also finds a bad line before anything is written.
    for (const file of files.filter((_, index) => rereadable[index]))
      for await (const lines of readLines(file)) document.preview(lines);
    await use(document, Readable.from(linesOf(files, flags.text), { highWaterMark: 1 }));
  });
}
