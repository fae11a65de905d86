// npm run bench

import { type Command, program } from "commander";
import { readTemplates } from "../recipes/data/fill-templates.ts";
import { type Pair, readPairs } from "../src/io/read-pairs.ts";
import { BUNDLED_MODEL } from "../src/models/model-files.ts";
import { benchmarkCommands } from "./commands.ts";
import { startCTranslate2 } from "./ctranslate2.ts";
import { benchmarkDecoding } from "./decode.ts";
import { benchmarkNames } from "./names.ts";
import { benchmarkPeak } from "./peak.ts";
import { benchmarkTraining } from "./train.ts";
import { startTransformersJs } from "./transformers-js.ts";

/** The bundled model has trained on its recipe's sentences, so those measure speed but not quality. */
async function pairsOf(testSet: string | undefined): Promise<Pair[]> {
  return testSet ? readPairs(testSet) : (await readTemplates()).templates.filter(({ ja }) => !ja.includes("{"));
}

const benchmark = (name: string, description: string): Command =>
  program
    .command(name, { isDefault: name === "decode" })
    .description(description)
    .option("--test-set <file>", "sentence pairs (default: sentences of the bundled recipe)");

interface DecodeFlags {
  readonly testSet?: string;
  readonly model: string;
  readonly transformersJs?: string;
  readonly sentences: string;
  readonly json?: boolean;
}

benchmark("decode", "decoding speed beside CTranslate2 or transformers.js")
  .option("--model <dir>", "a model folder", BUNDLED_MODEL)
  .option("--transformers-js <dir>", "race greedily against this export of the model")
  .option("--sentences <count>", "how many go as a file; a tenth as many go one at a time", "2000")
  .option("--json", "print only koyu's speed as a multiple of the peer's")
  .action(async ({ testSet, model, transformersJs, sentences, json }: DecodeFlags) => {
    const peer = transformersJs ? startTransformersJs(transformersJs) : await startCTranslate2(model);
    const rows = await benchmarkDecoding(model, peer, await pairsOf(testSet), Number(sentences));
    const ratios = rows.map(([ours, theirs]) => [
      ours.work,
      Number((ours.sentencesPerSecond / theirs.sentencesPerSecond).toFixed(2)),
    ]);
    for (const { work, engine, sentencesPerSecond, megabytes, bleu, words } of json ? [] : rows.flat()) {
      const figures = [
        `${sentencesPerSecond.toPrecision(3)} sentences/s`,
        `${megabytes.toFixed(0)} MB`,
        `BLEU ${bleu.toFixed(2)}`,
        `${words.toFixed(1)} words`,
      ];
      console.log(`| ${[work, engine, ...figures].join(" | ")} |`);
    }
    console.log(JSON.stringify(Object.fromEntries(ratios)));
  });

benchmark("names", "throughput with names on, beside names off").action(async ({ testSet }: { testSet?: string }) => {
  const pairs = await pairsOf(testSet);
  const [on, off] = await benchmarkNames(pairs.slice(0, 2000).map(({ ja }) => ja));
  console.log(`names on ${on.toFixed(0)} lines/s, off ${off.toFixed(0)} lines/s, ratio ${(on / off).toFixed(2)}`);
});

benchmark("train", "training speed beside PyTorch").action(async ({ testSet }: { testSet?: string }) => {
  console.log("| Labels a second | koyu | PyTorch float32 | PyTorch bfloat16 |");
  for (const [work, speeds] of Object.entries(await benchmarkTraining(await pairsOf(testSet))))
    console.log(`| ${work} | ${speeds.map(Math.round).join(" | ")} |`);
});

benchmark("peak", "the share of the int8 peak that decoding reaches").action(
  async ({ testSet }: { testSet?: string }) => {
    const texts = (await pairsOf(testSet)).slice(0, 1000).map(({ ja }) => ja);
    const { peak, reached } = await benchmarkPeak(BUNDLED_MODEL, texts);
    console.log(
      `${(reached / 1e9).toFixed(0)} of ${(peak / 1e9).toFixed(0)} GOP/s, ${((100 * reached) / peak).toFixed(0)}%`,
    );
  },
);

benchmark("commands", "each command through the library, the command line and HTTP")
  .option("--lines <counts...>", "sizes of the input", ["1", "1000", "100000"])
  .option("--only <commands...>", "time just these")
  .action(async ({ testSet, lines: sizes, only }: { testSet?: string; lines: string[]; only?: string[] }) => {
    console.log("| Command | Lines | Library, s | Command line, s | HTTP, s |");
    for await (const { command, lines, seconds } of benchmarkCommands(await pairsOf(testSet), sizes.map(Number), only))
      console.log(`| ${command} | ${lines} | ${seconds.map((time) => time?.toPrecision(3)).join(" | ")} |`);
  });

await program.parseAsync();
