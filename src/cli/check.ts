// koyu check
import { Checker, type Fault } from "../repair/check.ts";
import { nameOf, type PairFlags, withLinePairs } from "./line-pairs.ts";
import { writeOutput } from "./output.ts";

export async function checkCommand(source: string, translation: string, flags: PairFlags): Promise<void> {
  const print = (fault: Fault): string =>
    `${flags.json ? JSON.stringify(fault) : `${nameOf(translation)}:${fault.line}: ${fault.kind}: ${fault.message}`}\n`;
  await withLinePairs([source, translation], flags, (document, groups) => {
    const checker = new Checker(document);
    async function* printed(): AsyncGenerator<string> {
      for await (const lines of groups) {
        const faults = await checker.check(lines);
        if (faults.length > 0) process.exitCode = 1;
        yield faults.map(print).join("");
      }
    }
    return writeOutput(flags.output, printed());
  });
}
