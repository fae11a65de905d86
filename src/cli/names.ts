// koyu names
import { DraftGlossary } from "../glossary/draft.ts";
import type { LineNames } from "../translate/translation.ts";
import { type TextFlags, withInput } from "./input.ts";
import { writeOutput } from "./output.ts";

export function namesCommand(files: readonly string[], flags: TextFlags): Promise<void> {
  return withInput(files, flags, async (document, groups) => {
    const found = groups.map((lines: string[]) => document.findNames(lines));
    const asJson = (lines: LineNames[]): string => lines.map((line) => `${JSON.stringify(line)}\n`).join("");
    if (flags.json) return writeOutput(flags.output, found.map(asJson));
    const draft = new DraftGlossary();
    for await (const lines of found as AsyncIterable<LineNames[]>) {
      for (const { source, names } of lines) for (const name of names) draft.add(source, name);
    }
    // Excel reads a file as UTF-8 only if it begins with a byte order mark.
    return writeOutput(flags.output, [flags.output ? "\ufeff" : "", ...draft.lines()]);
  });
}
