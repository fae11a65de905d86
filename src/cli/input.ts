// Where a command's text comes from: files and folders, --text or standard input.
import { Readable } from "node:stream";
import type { Format } from "../documents/formats.ts";
import type { OpenDocument } from "../documents/open-document.ts";
import { batchesOf } from "../documents/text-part.ts";
import { previewParts } from "../documents/translate-parts.ts";
import { UsageError } from "../errors.ts";
import { LARGEST_DOCUMENT, readBytes } from "../io/limits.ts";
import { readLines } from "../io/read-lines.ts";
import type { TranslationDocument } from "../translate/document.ts";

import { type InputFile, listInputs } from "./input-files.ts";
import { refuseToOverwrite } from "./output.ts";
import { type TranslatorFlags, withTranslator } from "./translator-flags.ts";

export interface TextFlags extends TranslatorFlags {
  readonly text?: string;
  readonly output?: string;
  readonly json?: boolean;
  readonly format?: Format;
}

export interface Input extends InputFile {
  /** Given with --text. */
  readonly text?: string;
}

/** The files that the flags name, which must not be overwritten either. */
export const settingFiles = ({ classes, glossary = [] }: Pick<TextFlags, "classes" | "glossary">): string[] =>
  classes ? [classes, ...glossary] : [...glossary];

export async function inputsOf(files: readonly string[], flags: TextFlags): Promise<Input[]> {
  const { text, format, output } = flags;
  if (text !== undefined && files.length > 0) throw new UsageError("give either --text or files, not both");
  const inputs = await listInputs(files, format, [output, ...settingFiles(flags)]);
  refuseToOverwrite(output, [...inputs.map(({ path }) => path), ...settingFiles(flags)]);
  return inputs.map((input) => ({ ...input, text }));
}

export async function openInput({ path, format, text }: Input): Promise<OpenDocument> {
  const { openDocument } = await import("../documents/open-document.ts");
  if (text !== undefined) return openDocument(Buffer.from(text), format, "--text");
  return openDocument(await readBytes(path, LARGEST_DOCUMENT), format, path === "-" ? "standard input" : path);
}

/** Groups of its lines. Those of a document are its passages, without their tags. */
export async function* linesOf(input: Input, document: TranslationDocument): AsyncGenerator<string[]> {
  if (input.format !== "txt") {
    const { parts } = await openInput(input);
    if (!input.isRereadable) await previewParts(document, parts);
    for await (const batch of batchesOf(parts)) yield batch.map(({ text }) => text);
  } else if (input.text === undefined) yield* readLines(input.path);
  else yield input.text.split(/\r\n?|\n/);
}

/** Notes the readings that it gives, finds any fault before something is written, and counts its characters. */
export async function previewInput(input: Input, document: TranslationDocument): Promise<number> {
  if (!input.isRereadable) return 0;
  if (input.format !== "txt") return previewParts(document, (await openInput(input)).parts);
  let size = 0;
  for await (const lines of readLines(input.path)) {
    document.preview(lines);
    for (const line of lines) size += line.length;
  }
  return size;
}

/** All the input of a run is one document, in which a name keeps one spelling. */
export const withDocument = (flags: TextFlags, use: (document: TranslationDocument) => Promise<void>): Promise<void> =>
  withTranslator(flags, [], (translator) => use(translator.document()));

/** `use` gets the document with a stream of groups of its lines. */
export async function withInput(
  files: readonly string[],
  flags: TextFlags,
  use: (document: TranslationDocument, lines: Readable) => Promise<void>,
): Promise<void> {
  const inputs = await inputsOf(files, flags);
  await withDocument(flags, async (document) => {
    for (const input of inputs) await previewInput(input, document);
    async function* groups(): AsyncGenerator<string[]> {
      for (const input of inputs) yield* linesOf(input, document);
    }
    await use(document, Readable.from(groups(), { highWaterMark: 1 }));
  });
}
