// koyu translate
import { access } from "node:fs/promises";
import { Readable } from "node:stream";
import { causeOf, InputError, UsageError } from "../errors.ts";
import { readLines } from "../io/read-lines.ts";
import { refuseToOverwrite, writeOutput } from "./output.ts";
import { type TranslatorFlags, withTranslator } from "./translator-flags.ts";

interface TranslateFlags extends TranslatorFlags {
  readonly text?: string;
  readonly output?: string;
  readonly json?: boolean;
  readonly format?: "txt";
}

/** Translating these line by line would damage their markup. */
const STRUCTURED_FILE = /\.(srt|vtt|ass|html?|md|docx|xlsx|epub|xliff|xlf)$/i;

async function checkInput(file: string, { format }: TranslateFlags): Promise<void> {
  const extension = STRUCTURED_FILE.exec(file)?.[1];
  if (extension && !format)
    throw new UsageError(`${file}: koyu reads plain text, not ${extension}; --format txt reads it as lines`);
  await access(file).catch((error: unknown) => {
    throw new InputError(`${file}: ${causeOf(error)}`);
  });
}

async function* inputLines(files: readonly string[], text: string | undefined): AsyncGenerator<string[]> {
  if (text !== undefined) yield text.split(/\r\n?|\n/);
  else for (const file of files.length > 0 ? files : ["-"]) yield* readLines(file);
}

export async function translateCommand(files: readonly string[], flags: TranslateFlags): Promise<void> {
  if (flags.text !== undefined && files.length > 0) throw new UsageError("give either --text or files, not both");
  for (const file of files) if (file !== "-") await checkInput(file, flags);
  refuseToOverwrite(flags.output, [...files, ...(flags.glossary ?? [])]);

  let unplaced = 0;
  await withTranslator(flags, [], (translator) => {
    const print = async (lines: string[]): Promise<string> => {
      const translations = await translator.translate(lines);
      unplaced += translations.flatMap(({ names }) => names).filter(({ targetSpan }) => !targetSpan).length;
      return translations
        .map((translation) => `${flags.json ? JSON.stringify(translation) : translation.text}\n`)
        .join("");
    };
    const lines = Readable.from(inputLines(files, flags.text), { highWaterMark: 1 });
    return writeOutput(flags.output, lines.map(print, { concurrency: 2 }));
  });
  if (unplaced > 0) console.error(`koyu: ${unplaced} of the names could not be placed`);
}
