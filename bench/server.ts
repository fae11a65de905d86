// npx tsx bench/server.ts: the built server under many clients beside the CLI, and the time that texts of each size take.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { program } from "commander";
import { readTemplates } from "../recipes/data/fill-templates.ts";
import { positiveInteger } from "../src/cli/commands/flags.ts";
import { readPairs } from "../src/io/read-pairs.ts";
import { cliSpeed, measureLoad, timeLines } from "./server-load.ts";
import { type RunningServer, startServer } from "./server-process.ts";

interface Flags {
  readonly testSet?: string;
  readonly threads: number;
}

async function withServer(
  { testSet, threads }: Flags,
  use: (server: RunningServer, lines: string[]) => Promise<void>,
): Promise<void> {
  const pairs = testSet ? await readPairs(testSet) : (await readTemplates()).templates;
  const dataDir = await mkdtemp(join(tmpdir(), "koyu-bench-"));
  const server = await startServer(dataDir, threads);
  try {
    await use(
      server,
      pairs.map(({ ja }) => ja).filter((ja) => !ja.includes("{")),
    );
  } finally {
    await server.stop();
    await rm(dataDir, { recursive: true });
  }
}

program
  .option("--test-set <file>", "sentence pairs (default: sentences of the bundled recipe)")
  .option("--threads <n>", "of the server and of the CLI", positiveInteger, 2);

program
  .command("load", { isDefault: true })
  .description("throughput, latency and memory under concurrent clients")
  .option("--seconds <n>", "how long the clients run", positiveInteger, 300)
  .option("--clients <n>", "how many", positiveInteger, 64)
  .option("--texts <n>", "lines in a request", positiveInteger, 1)
  .action((load: { seconds: number; clients: number; texts: number }) => {
    const flags = program.opts<Flags>();
    return withServer(flags, async (server, lines) => {
      const served = await measureLoad(server, lines, load);
      // The same lines, up to about a minute's worth.
      const count = Math.ceil(served.requests * load.texts * Math.min(1, 60 / load.seconds));
      const cli = await cliSpeed(lines, count, flags.threads);
      const shareOfCli = Number((served.charactersPerSecond / cli).toFixed(2));
      console.log(JSON.stringify({ ...load, ...served, cliCharactersPerSecond: cli, shareOfCli }));
      if (served.errors > 0) process.exitCode = 1;
    });
  });

program
  .command("lines")
  .description("the time for one client to get a text translated")
  .argument("[count...]", "sizes in lines", ["1", "1000", "100000"])
  .action((counts: string[]) =>
    withServer(program.opts<Flags>(), async (server, lines) => {
      await timeLines(server, lines, 200);
      for (const count of counts) console.log(JSON.stringify(await timeLines(server, lines, positiveInteger(count))));
    }),
  );

await program.parseAsync();
