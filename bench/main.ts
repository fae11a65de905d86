// npm run bench

import { program } from "commander";
import { readTemplates } from "../recipes/data/fill-templates.ts";
import { type Pair, readPairs } from "../src/io/read-pairs.ts";
import { BUNDLED_MODEL } from "../src/models/model-files.ts";
import { benchmarkDecoding } from "./decode.ts";
import { benchmarkNames } from "./names.ts";
import { benchmarkTraining } from "./train.ts";

/** The bundled model has trained on these, so they measure speed but not quality. */
async function ownSentences(): Promise<Pair[]> {
  return (await readTemplates()).templates.filter(({ ja }) => !ja.includes("{"));
}

program
  .command("decode", { isDefault: true })
  .description("decoding speed beside CTranslate2")
  .option("--test-set <file>", "sentence pairs (default: sentences of the bundled recipe)")
  .option("--model <dir>", "a model folder", BUNDLED_MODEL)
  .option("--json", "print only koyu's speed as a multiple of the peer's")
  .action(async ({ testSet, model, json }: { testSet?: string; model: string; json?: boolean }) => {
    const rows = await benchmarkDecoding(model, await (testSet ? readPairs(testSet) : ownSentences()));
    const ratios = rows.map(([ours, theirs]) => [
      ours.work,
      Number((ours.sentencesPerSecond / theirs.sentencesPerSecond).toFixed(2)),
    ]);
    if (!json) {
      for (const { work, engine, sentencesPerSecond, megabytes, bleu } of rows.flat()) {
        console.log(
          `| ${work} | ${engine} | ${sentencesPerSecond.toFixed(0)} sentences/s | ${megabytes.toFixed(0)} MB | BLEU ${bleu.toFixed(1)} |`,
        );
      }
    }
    console.log(JSON.stringify(Object.fromEntries(ratios)));
  });

program
  .command("names")
  .description("throughput with names on, beside names off")
  .option("--test-set <file>", "sentence pairs (default: sentences of the bundled recipe)")
  .action(async ({ testSet }: { testSet?: string }) => {
    const pairs = await (testSet ? readPairs(testSet) : ownSentences());
    const [on, off] = await benchmarkNames(pairs.slice(0, 2000).map(({ ja }) => ja));
    console.log(`names on ${on.toFixed(0)} lines/s, off ${off.toFixed(0)} lines/s, ratio ${(on / off).toFixed(2)}`);
  });

program
  .command("train")
  .description("training speed beside PyTorch")
  .option("--test-set <file>", "sentence pairs (default: sentences of the bundled recipe)")
  .action(async ({ testSet }: { testSet?: string }) => {
    console.log("| Labels a second | koyu | PyTorch float32 | PyTorch bfloat16 |");
    for (const [work, speeds] of Object.entries(
      await benchmarkTraining(await (testSet ? readPairs(testSet) : ownSentences())),
    ))
      console.log(`| ${work} | ${speeds.map(Math.round).join(" | ")} |`);
  });

await program.parseAsync();
