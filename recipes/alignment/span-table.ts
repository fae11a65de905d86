// The table of exact spans in docs/repair.md. Usage: span-table.ts DATA_FOLDER
import { join } from "node:path";
import { program } from "commander";
import { createNameModels } from "../../src/engines/local/local-engine.ts";
import { alignLabels, type ExactSpanOptions, exactSpanCounts } from "../../src/evaluate/exact-spans.ts";
import { readPairs } from "../../src/io/read-pairs.ts";
import { sumStatistics } from "../../src/metrics/metric.ts";
import { readNameTable } from "../../src/names/name-table.ts";
import { defaultThreads } from "../../src/translate/options.ts";
import { createTranslator } from "../../src/translate/translator.ts";
import { readHumanLinks } from "./human-links.ts";

program
  .argument("<data>", "the data folder")
  .option("--model <dir>", "a model folder")
  .option("--tagger <dir>", "a tagger's folder")
  .option("--sample <n>", "sentences of each set for equation 2, which is slow; 0 skips it", Number, 60)
  .option("--threads <n>", "worker threads", Number, defaultThreads())
  .parse();
const [data] = program.args;
const { sample, ...models } = program.opts<{ model?: string; tagger?: string; sample: number; threads: number }>();

const translator = await createTranslator(models);
const sets = {
  Travel: await readPairs(join(data, "names-eval/travel.jsonl")),
  Kyoto: await readPairs(join(data, "names-eval/kyoto.jsonl")),
  "Human links": await readHumanLinks(data, translator).finally(translator.close),
};
const table = await readNameTable();
const { aligner, close } = await createNameModels({ ...models, tagger: undefined, precision: "int8" });
const rows: [label: string, options: ExactSpanOptions][] = [
  ["Equation 2 as printed", { form: "printed", finalists: Infinity }],
  ["Its terms added", { form: "added", finalists: Infinity }],
  ["Their logarithms added", { form: "logs", finalists: Infinity }],
  ["The same, with finalists", { form: "logs" }],
  ["The same, with spelling", { form: "logs", table }],
];
if (aligner.point) rows.push(["Pointer", {}], ["Pointer with spelling", { table }]);

console.log(`| Aligner | ${Object.keys(sets).join(" | ")} |\n|---|--:|--:|--:|`);
for (const [label, options] of rows.filter(([, { form }]) => sample > 0 || !form)) {
  const cells: string[] = [];
  for (const all of Object.values(sets)) {
    const pairs = options.form ? all.slice(0, sample) : all;
    const [exact, total] = sumStatistics(exactSpanCounts(pairs, await alignLabels(aligner, pairs, options)));
    cells.push(`${((100 * exact) / total).toFixed(1)} (${total})`);
  }
  console.log(`| ${label} | ${cells.join(" | ")} |`);
}
await close();
