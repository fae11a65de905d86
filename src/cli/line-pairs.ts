// Reads a source and its translation side by side, for repair and check.
import { stat } from "node:fs/promises";
import { InputError, UsageError } from "../errors.ts";
import { readLines } from "../io/read-lines.ts";
import type { TranslationDocument } from "../translate/document.ts";
import type { LinePair } from "../translate/translation.ts";
import { refuseToOverwrite } from "./output.ts";
import { type TranslatorFlags, withTranslator } from "./translator-flags.ts";

export interface PairFlags extends TranslatorFlags {
  readonly output?: string;
  readonly json?: boolean;
}

/** In characters. */
const GROUP = 50_000;

export const nameOf = (file: string): string => (file === "-" ? "standard input" : file);

async function* eachLine(file: string): AsyncGenerator<string> {
  for await (const lines of readLines(file)) yield* lines;
}

/** One file may end in more blank lines than the other. */
async function* readPairGroups(files: readonly string[]): AsyncGenerator<LinePair[]> {
  const readers = files.map(eachLine);
  const counts = [0, 0];
  let [group, size, isUneven]: [LinePair[], number, boolean] = [[], 0, false];
  for (;;) {
    const lines = [await readers[0].next(), await readers[1].next()].map(({ value }): string | undefined => value);
    if (lines.every((line) => line === undefined)) break;
    for (const [side, line] of lines.entries()) if (line !== undefined) counts[side]++;
    const [source = "", translation] = lines;
    isUneven ||= lines.includes(undefined) && lines.some((line) => line?.trim());
    if (isUneven || translation === undefined) continue;
    group.push({ source, translation });
    size += source.length + translation.length + 1;
    if (size < GROUP) continue;
    yield group;
    [group, size] = [[], 0];
  }
  const [source, translation] = files.map(nameOf);
  if (isUneven)
    throw new InputError(
      `${translation}: has ${counts[1]} line${counts[1] === 1 ? "" : "s"}, but ${source} has ${counts[0]}`,
    );
  yield group;
}

/** The two files are one document. `use` gets it with groups of its lines. */
export async function withLinePairs(
  files: readonly [source: string, translation: string],
  flags: PairFlags,
  use: (document: TranslationDocument, groups: AsyncIterable<LinePair[]>) => Promise<void>,
): Promise<void> {
  if (files.every((file) => file === "-")) throw new UsageError("only one of the two can come from standard input");
  refuseToOverwrite(flags.output, [...files, ...(flags.glossary ?? [])]);
  const isPipe = async (file: string): Promise<boolean> =>
    file === "-" || (await stat(file).catch(() => undefined))?.isFile() === false;
  const isRereadable = !(await Promise.all(files.map(isPipe))).includes(true);
  await withTranslator(flags, [], async (translator) => {
    const document = translator.document();
    // This first pass also finds a bad line, or a line too few, before anything is written.
    if (isRereadable)
      for await (const lines of readPairGroups(files)) document.preview(lines.map(({ source }) => source));
    await use(document, readPairGroups(files));
  });
}
