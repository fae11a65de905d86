// The flags that every translating command takes.
import { existsSync, rmSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { ServiceError } from "../engines/services/service.ts";
import type { GlossaryEntry } from "../glossary/glossary.ts";
import { readGlossary } from "../glossary/read-glossary.ts";
import type { TranslatorOptions } from "../translate/options.ts";
import { createTranslator, type Translator } from "../translate/translator.ts";

export interface TranslatorFlags extends Omit<TranslatorOptions, "glossary" | "classes" | "resumeFile"> {
  readonly classes?: string;
  readonly glossary?: readonly string[];
  readonly output?: string;
}

/** The flags that say what translates, without those of the command itself. */
export function engineFlags(flags: TranslatorFlags): TranslatorOptions {
  const { engine, engineUrl, engineTimeout, redis, model, beam, threads, precision } = flags;
  return { engine, engineUrl, engineTimeout, redis, model, beam, threads, precision };
}

/** An output file is written only when it is whole. Until then, a service's answers wait beside it. */
function resumeFileOf({ engine, output }: TranslatorFlags): string | undefined {
  if (typeof engine !== "string" || output === undefined || resolve(output).startsWith("/dev/")) return undefined;
  return statSync(output, { throwIfNoEntry: false })?.isFIFO() ? undefined : `${resolve(output)}.resume`;
}

/** The glossary files win over `entries`. */
export async function withTranslator<T>(
  flags: TranslatorFlags,
  entries: readonly GlossaryEntry[],
  use: (translator: Translator) => Promise<T>,
): Promise<T> {
  const { glossary: files = [], classes: classFile, tagger, names, method } = flags;
  const glossary = entries.concat(...(await Promise.all(files.map(readGlossary))));
  const classes = classFile === undefined ? [] : await readGlossary(classFile);
  const resumeFile = resumeFileOf(flags);
  const translator = await createTranslator({
    ...engineFlags(flags),
    glossary,
    classes,
    tagger,
    names,
    method,
    resumeFile,
  });
  // Garbage may otherwise reach three times the live heap. Set any earlier, a flag slows the start.
  setFlagsFromString("--heap-growing-percent=50");
  try {
    const result = await use(translator);
    if (resumeFile) rmSync(resumeFile, { force: true });
    return result;
  } catch (error) {
    if (!(error instanceof ServiceError && resumeFile && existsSync(resumeFile))) throw error;
    throw new ServiceError(`${error.message} (its answers so far are in ${resumeFile}: run the same command to go on)`);
  } finally {
    await translator.close();
  }
}
