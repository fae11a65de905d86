// koyu translate
import { type TextFlags, withInput } from "./input.ts";
import { writeOutput } from "./output.ts";

export async function translateCommand(files: readonly string[], flags: TextFlags): Promise<void> {
  let unplaced = 0;
  await withInput(files, flags, (document, groups) => {
    const print = async (lines: string[]): Promise<string> => {
      const translations = await document.translate(lines);
      unplaced += translations.flatMap(({ names }) => names).filter(({ targetSpan }) => !targetSpan).length;
      return translations
        .map((translation) => `${flags.json ? JSON.stringify(translation) : translation.text}\n`)
        .join("");
    };
    return writeOutput(flags.output, groups.map(print));
  });
  if (unplaced > 0) console.error(`koyu: ${unplaced} of the names could not be placed`);
}
