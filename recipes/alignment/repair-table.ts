// The table of repairs in docs/repair.md: six engines' stored news translations, before and after. Usage: repair-table.ts DATA_FOLDER
import { join } from "node:path";
import { program } from "commander";
import { decodeHTML } from "entities";
import type { GlossaryEntry } from "../../src/glossary/glossary.ts";
import type { Pair } from "../../src/io/read-pairs.ts";
import { bleu } from "../../src/metrics/bleu.ts";
import { sumStatistics } from "../../src/metrics/metric.ts";
import { nameAccuracy } from "../../src/metrics/name-accuracy.ts";
import { repair } from "../../src/repair/repair.ts";
import { defaultThreads } from "../../src/translate/options.ts";
import { createTranslator } from "../../src/translate/translator.ts";
import { readJsonLines } from "../data/data-files.ts";

program
  .argument("<data>", "the data folder")
  .option("--model <dir>", "a model folder")
  .option("--tagger <dir>", "a tagger's folder")
  .option("--threads <n>", "worker threads", Number, defaultThreads())
  .option("--engines <name...>", "only these engines")
  .parse();
const { engines: chosen, ...models } = program.opts<{
  engines?: string[];
  model?: string;
  tagger?: string;
  threads: number;
}>();

const rows = await readJsonLines<Pair & { engines: Record<string, string> }>(
  join(program.args[0], "names-eval/news.jsonl"),
);
const glossaryOf = ({ names }: Pair): GlossaryEntry[] => names.map(({ ja, en }) => ({ source: ja, target: en }));
/** One glossary for the whole set, as a user would have. Where two sentences spell a name differently, the later wins. */
const glossary = rows.flatMap(glossaryOf);
const translator = await createTranslator(models);

const scores = (texts: readonly string[]): string[] =>
  [nameAccuracy, bleu].map((metric) =>
    metric
      .score(sumStatistics(texts.map((text, index) => metric.statistics(text, rows[index]))))
      .toFixed(metric === bleu ? 2 : 1),
  );

console.log(
  "| Engine | Names | BLEU | Repaired: names | BLEU | One glossary: names | BLEU | Its own: names | BLEU |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|",
);
for (const engine of chosen ?? Object.keys(rows[0].engines)) {
  const lines = rows.map(({ ja, engines }) => ({ source: ja, translation: decodeHTML(engines[engine]) }));
  const repaired = async (own?: GlossaryEntry[], some = lines): Promise<string[]> =>
    (await repair(translator.document({ glossary: own }), some)).map(({ text }) => text);
  const byOwnNames = await Promise.all(rows.map((row, index) => repaired(glossaryOf(row), [lines[index]])));
  const versions = [
    lines.map(({ translation }) => translation),
    await repaired(),
    await repaired(glossary),
    byOwnNames.flat(),
  ];
  console.log(`| ${[engine, ...versions.flatMap(scores)].join(" | ")} |`);
}
await translator.close();
