// Translates inputs into one output, and loses no finished line if that fails midway.
import { existsSync, renameSync } from "node:fs";
import { format, parse } from "node:path";
import { translateParts } from "../documents/translate-parts.ts";
import type { TranslationDocument } from "../translate/document.ts";
import { UnfinishedError } from "../translate/finished-lines.ts";
import type { Translation } from "../translate/translation.ts";
import { type Input, linesOf, openInput } from "./input.ts";
import { writeOutput } from "./output.ts";
import type { Progress } from "./progress.ts";

export interface Run {
  readonly document: TranslationDocument;
  readonly json?: boolean;
  readonly progress: Progress;
  /** How many names could not be placed. */
  unplaced: number;
}

/** An earlier one may hold more, or be an input. */
function freePathBeside(output: string): string {
  const { dir, name, ext } = parse(output);
  for (let count = 1; ; count++) {
    const path = format({ dir, name: `${name}.unfinished${count > 1 ? `-${count}` : ""}`, ext });
    if (!existsSync(path)) return path;
  }
}

export async function translateInputs(inputs: readonly Input[], output: string | undefined, run: Run): Promise<void> {
  const { document, json, progress } = run;
  let finished = 0;
  function count(translations: readonly Translation[], { path }: Input): void {
    for (const { names } of translations) run.unplaced += names.filter(({ targetSpan }) => !targetSpan).length;
    progress.advance(
      translations.reduce((sum, { source }) => sum + source.length, 0),
      path,
    );
  }
  function print(translations: readonly Translation[], input: Input): string {
    count(translations, input);
    finished += translations.length;
    return translations.map((translation) => `${json ? JSON.stringify(translation) : translation.text}\n`).join("");
  }

  async function* chunksOf(input: Input): AsyncGenerator<string | Uint8Array> {
    if (input.format !== "txt" && !json) {
      const { parts, pack } = await openInput(input);
      yield await pack(await translateParts(document, parts, { onTranslations: (batch) => count(batch, input) }));
      if (input.text !== undefined && !input.text.endsWith("\n")) yield "\n";
      return;
    }
    try {
      for await (const lines of linesOf(input, document)) yield print(await document.translate(lines), input);
    } catch (error) {
      if (error instanceof UnfinishedError) yield print(error.finished, input);
      throw error;
    }
  }
  async function* chunks(): AsyncGenerator<string | Uint8Array> {
    for (const input of inputs) yield* chunksOf(input);
  }

  await writeOutput(output, chunks(), (partial, error) => {
    // A full disk may have cut the last line short.
    if (finished === 0 || output === undefined || "syscall" in error) return;
    const kept = freePathBeside(output);
    renameSync(partial, kept);
    error.message += ` (${finished === 1 ? "the first line is" : `the first ${finished} lines are`} in ${kept})`;
  });
}
