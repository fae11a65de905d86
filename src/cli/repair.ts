// koyu repair
import { quoted } from "../repair/faults.ts";
import { type RepairedName, repair } from "../repair/repair.ts";
import { nameOf, type PairFlags, withLinePairs } from "./line-pairs.ts";
import { writeOutput } from "./output.ts";

function doubtOf({ source, target, status, found }: RepairedName): string | undefined {
  if (status === "missing") return `${source} (${target}) was not found`;
  return status === "unsure" ? `${source} (${target}) may be ${quoted(found ?? "")}, which was left` : undefined;
}

export async function repairCommand(source: string, translation: string, flags: PairFlags): Promise<void> {
  let [line, replaced, left] = [0, 0, 0];
  await withLinePairs([source, translation], flags, (document, groups) => {
    async function* printed(): AsyncGenerator<string> {
      for await (const lines of groups) {
        const repairs = await repair(document, lines);
        for (const { names } of repairs) {
          line++;
          replaced += names.filter(({ status }) => status === "replaced").length;
          const doubts = names.flatMap((name) => doubtOf(name) ?? []);
          left += doubts.length;
          for (const doubt of doubts) console.error(`${nameOf(translation)}:${line}: ${doubt}`);
        }
        yield repairs.map((result) => `${flags.json ? JSON.stringify(result) : result.text}\n`).join("");
      }
    }
    return writeOutput(flags.output, printed());
  });
  if (replaced + left > 0) console.error(`koyu: names replaced: ${replaced}; left in doubt: ${left}`);
}
