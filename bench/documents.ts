// npx tsx bench/documents.ts: how a glossary's size and a document's size bear on time and memory. Build first.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { program } from "commander";
import { readTemplates } from "../recipes/data/fill-templates.ts";
import { FORMATS, type Format, translateDocument } from "../src/documents/translate-document.ts";
import { Glossary } from "../src/glossary/glossary.ts";
import { createTranslator, type GlossaryEntry, readGlossary } from "../src/index.ts";
import { sampleDocument, sampleGlossaries } from "./sample-files.ts";

const folder = mkdtempSync(join(tmpdir(), "koyu-bench-"));
const sentences = (await readTemplates()).templates.map(({ ja }) => ja).filter((ja) => !/[{<&]/.test(ja));

/** Processor time, of all threads, is steadier than the clock on a busy machine. */
async function seconds(work: () => Promise<unknown>): Promise<{ clock: number; processor: number }> {
  const [started, used] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(used);
  return { clock: (performance.now() - started) / 1e3, processor: (user + system) / 1e6 };
}

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

async function benchmarkGlossary(own: string | undefined): Promise<void> {
  let entries: GlossaryEntry[] = [];
  const files = own ? { own: readFileSync(own) } : await sampleGlossaries(750_000);
  for (const [kind, contents] of Object.entries(files)) {
    const path = join(folder, kind);
    writeFileSync(path, contents);
    entries = [];
    const { clock, processor } = await seconds(async () => {
      entries = await readGlossary(path);
      return new Glossary(entries);
    });
    console.log(
      `| ${kind} | ${entries.length} entries | ${clock.toFixed(2)} s | ${processor.toFixed(2)} s of processor |`,
    );
  }
  const translators = await Promise.all([[], entries].map((glossary) => createTranslator({ glossary, threads: 1 })));
  const ratios: number[] = [];
  for (let round = 0; round < 9; round++) {
    const lines = sentences.slice(round * 150, (round + 1) * 150);
    const times: number[] = [];
    for (const at of round % 2 ? [0, 1] : [1, 0])
      times[at] = (await seconds(() => translators[at].translate(lines))).processor;
    ratios.push(times[1] / times[0]);
  }
  await Promise.all(translators.map((translator) => translator.close()));
  console.log(`translation with it takes ${median(ratios).toFixed(3)} times as long`);
}

/** They recur only far apart, since a batch translates a repeated sentence once. */
const linesOf = (count: number): string[] =>
  Array.from({ length: count }, (_, at) => sentences[(at * 7) % sentences.length]);

async function benchmarkSize(count: number, formats: readonly Format[], withModel: boolean): Promise<void> {
  const engine = {
    translate: async (requests: readonly { slots: readonly { slot: number }[] }[]) =>
      requests.map(({ slots }) => `It was ${slots.map(({ slot }) => `<slot${slot}> `).join("")}a fine day for a walk.`),
    close: async () => {},
  };
  const translator = await createTranslator(withModel ? { threads: 1 } : { engine, names: "off" });
  for (const format of formats) {
    const times: number[] = [];
    for (const size of [count, 10 * count]) {
      const bytes = await sampleDocument(format, linesOf(size));
      const runs: number[] = [];
      while (runs.length < 3)
        runs.push((await seconds(() => translateDocument(bytes, format, translator.document()))).processor);
      times.push(median(runs));
    }
    console.log(
      `| ${format} | ${times[0].toFixed(2)} s | ${times[1].toFixed(2)} s | ${(times[1] / times[0]).toFixed(1)} times |`,
    );
  }
  await translator.close();
}

/** One line in `every` is Japanese, so that a large file takes minutes and not hours. */
function benchmarkMemory(count: number, every: number): void {
  const report = "data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))";
  for (const size of [count, 10 * count]) {
    const path = join(folder, "lines.txt");
    writeFileSync(
      path,
      linesOf(size)
        .map((line, at) => (at % every ? `${"A line of English. ".repeat(4)}\n` : `${line}\n`))
        .join(""),
    );
    const command = [
      "--import",
      report,
      "dist/cli/main.js",
      "translate",
      path,
      "-o",
      join(folder, "out.txt"),
      "--threads",
      "1",
    ];
    console.log(`| ${size} lines | ${Math.round(Number(execFileSync(process.execPath, command)) / 1024)} MB at most |`);
  }
}

program
  .command("glossary [file]")
  .description("loading 750,000 generated entries, or your own file, and translating with them")
  .action(benchmarkGlossary);
program
  .command("size [formats...]")
  .description("processor time for a document, and for one of ten times the size")
  .option("--sentences <n>", "in the smaller one", Number, 400)
  .option("--no-model", "leave the models out, to time koyu's own work")
  .action((formats: Format[], flags: { sentences: number; model: boolean }) =>
    benchmarkSize(flags.sentences, formats.length > 0 ? formats : FORMATS, flags.model),
  );
program
  .command("memory")
  .description("peak memory for plain text, and for ten times as much")
  .option("--lines <n>", "in the smaller one", Number, 200_000)
  .option("--every <n>", "one line in this many is Japanese", Number, 200)
  .action((flags: { lines: number; every: number }) => benchmarkMemory(flags.lines, flags.every));

await program.parseAsync().finally(() => rmSync(folder, { recursive: true }));
