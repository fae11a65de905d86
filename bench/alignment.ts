// What scoring all of a name's candidate spans together saves, against asking for each span on its own. It times the
// processor, so other work on the machine matters little. Usage: tsx bench/alignment.ts [--test-set FILE]
import { program } from "commander";
import { createNameModels } from "../src/engines/local/local-engine.ts";
import { alignLabels } from "../src/evaluate/exact-spans.ts";
import { type Pair, readPairs } from "../src/io/read-pairs.ts";
import type { Aligner } from "../src/models/aligner.ts";
import type { AlignOptions } from "../src/names/align.ts";

program
  .option("--test-set <file>", "JSON Lines with ja, en and names (default: two built-in sentences)")
  .option("--sample <n>", "how many of its sentences", Number, 10)
  .option("--model <dir>", "a model folder")
  .parse();
const { testSet, sample, model } = program.opts<{ testSet?: string; sample: number; model?: string }>();

const BUILT_IN: Pair[] = [
  {
    ja: "明日の朝は犬山市の駅前からバスに乗って、川沿いの古い町並みを見に行くつもりです。",
    en: "Tomorrow morning I plan to take a bus from the station in Inuyama City and go to see the old streets along the river.",
    names: [{ ja: "犬山市", en: "Inuyama City" }],
  },
  {
    ja: "会社によると、蓮見社長は来年の春に退任し、後任は取締役会で決められる予定だという。",
    en: "According to the company, President Hasumi will step down next spring, and a successor will be chosen by the board of directors.",
    names: [{ ja: "蓮見", en: "Hasumi" }],
  },
];

const pairs = testSet ? (await readPairs(testSet)).slice(0, sample) : BUILT_IN;
const { aligner, close } = await createNameModels({ model, threads: 1, precision: "int8" });

const separately: Aligner = {
  async likelihoods(requests) {
    const alone = requests.flatMap(({ source, targets }) => targets.map((target) => ({ source, targets: [target] })));
    const scores = (await aligner.likelihoods(alone)).map(([score]) => score);
    return requests.map(({ targets }) => Float32Array.from(scores.splice(0, targets.length)));
  },
};

const full: AlignOptions = { form: "logs", finalists: Infinity };
const ways: [label: string, aligner: Aligner, options: AlignOptions][] = [
  ["Each span separately", separately, full],
  ["Shared prefixes", aligner, full],
  ["Shared prefixes and finalists", aligner, { form: "logs" }],
];
if (aligner.point) ways.push(["Pointer", aligner, {}]);

const names = pairs.flatMap((pair) => pair.names).length;
const times: number[] = [];
for (const [label, own, options] of ways) {
  await alignLabels(aligner, BUILT_IN, { ...options, finalists: 1 });
  const before = process.cpuUsage();
  await alignLabels(own, pairs, options);
  const { user, system } = process.cpuUsage(before);
  const milliseconds = (user + system) / 1000 / names;
  times.push(milliseconds);
  console.log(`| ${label} | ${milliseconds.toFixed(1)} ms a name | ${(times[0] / milliseconds).toFixed(1)}× |`);
}
await close();
