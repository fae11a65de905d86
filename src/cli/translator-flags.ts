// The flags that every translating command takes.
import type { GlossaryEntry } from "../glossary/glossary.ts";
import { readGlossary } from "../glossary/read-glossary.ts";
import type { TranslatorOptions } from "../translate/options.ts";
import { createTranslator, type Translator } from "../translate/translator.ts";

export interface TranslatorFlags extends Omit<TranslatorOptions, "glossary" | "classes"> {
  readonly classes?: string;
  readonly glossary?: readonly string[];
}

/** The glossary files win over `entries`. */
export async function withTranslator<T>(
  { glossary: files = [], classes: classFile, tagger, names, method, model, beam, threads, precision }: TranslatorFlags,
  entries: readonly GlossaryEntry[],
  use: (translator: Translator) => Promise<T>,
): Promise<T> {
  const glossary = entries.concat(...(await Promise.all(files.map(readGlossary))));
  const classes = classFile === undefined ? [] : await readGlossary(classFile);
  const translator = await createTranslator({
    glossary,
    classes,
    tagger,
    names,
    method,
    model,
    beam,
    threads,
    precision,
  });
  try {
    return await use(translator);
  } finally {
    await translator.close();
  }
}
