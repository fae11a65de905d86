// How long each command takes through the library, the command line and HTTP, on the same lines.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  check,
  createSigner,
  createTranslator,
  type LinePair,
  repair,
  type Signer,
  type Translator,
} from "../src/index.ts";
import type { Pair } from "../src/io/read-pairs.ts";
import { defaultThreads } from "../src/translate/options.ts";
import { secondsOf } from "./seconds-of.ts";
import { post, startServer, timeCommand } from "./server-process.ts";

interface Command {
  library(lines: readonly LinePair[], translator: Translator, signer: Signer): Promise<unknown>;
  readonly readsTranslation?: boolean;
  /** Absent where the server has no such route. */
  readonly route?: string;
}

const sources = (lines: readonly LinePair[]): string[] => lines.map(({ source }) => source);
const translations = (lines: readonly LinePair[]): string[] => lines.map(({ translation }) => translation);

const COMMANDS: Readonly<Record<string, Command>> = {
  translate: { library: (lines, translator) => translator.translate(sources(lines)), route: "/koyu/translate" },
  names: { library: (lines, translator) => translator.document().findNames(sources(lines)) },
  repair: {
    library: (lines, translator) => repair(translator.document(), lines),
    readsTranslation: true,
    route: "/koyu/repair",
  },
  check: {
    library: (lines, translator) => check(translator.document(), lines),
    readsTranslation: true,
    route: "/koyu/check",
  },
  sign: { library: (lines, _, signer) => signer.sign(sources(lines)), route: "/koyu/sign" },
};

/** A request's size is limited, so a client sends a long text in parts, two at a time. */
const LINES_PER_REQUEST = 2000;

async function overHttp(url: string, lines: readonly LinePair[], readsTranslation?: boolean): Promise<void> {
  let sent = 0;
  async function client(): Promise<void> {
    while (sent < lines.length) {
      const part = lines.slice(sent, sent + LINES_PER_REQUEST);
      sent += part.length;
      const request = readsTranslation
        ? { source: sources(part), translation: translations(part) }
        : { text: sources(part) };
      const { status, body } = await post(url, request);
      if (status !== 200) throw new Error(`${url}: ${body}`);
    }
  }
  await Promise.all([client(), client()]);
}

export interface CommandTiming {
  readonly command: string;
  readonly lines: number;
  /** Through the library, the command line and HTTP. Only the command line's includes its start. */
  readonly seconds: readonly (number | undefined)[];
}

/** Too few pairs are taken again from the first. */
export async function* benchmarkCommands(
  pairs: readonly Pair[],
  sizes: readonly number[],
  only?: readonly string[],
): AsyncGenerator<CommandTiming> {
  const linesOf = (length: number): LinePair[] =>
    Array.from({ length }, (_, at) => ({
      source: pairs[at % pairs.length].ja,
      translation: pairs[at % pairs.length].en,
    }));
  const folder = await mkdtemp(join(tmpdir(), "koyu-bench-"));
  const files = ["source.txt", "translation.txt"].map((name) => join(folder, name));
  const [translator, server] = await Promise.all([createTranslator(), startServer(folder, defaultThreads())]);
  const signer = await createSigner({ translator });
  try {
    for (const [command, { library, readsTranslation, route }] of Object.entries(COMMANDS)) {
      if (only && !only.includes(command)) continue;
      const inLibrary = (lines: readonly LinePair[]): Promise<number> =>
        secondsOf(() => library(lines, translator, signer));
      const inServer = async (lines: readonly LinePair[]): Promise<number | undefined> =>
        route === undefined ? undefined : secondsOf(() => overHttp(server.url + route, lines, readsTranslation));
      // Threads and some models start at their first use.
      for (const warmUp of [inLibrary, inServer]) await warmUp(linesOf(200));
      for (const size of sizes) {
        const lines = linesOf(size);
        for (const [side, texts] of [sources(lines), translations(lines)].entries())
          await writeFile(files[side], texts.join("\n"));
        const inCommandLine = (): Promise<number> =>
          timeCommand([command, ...files.slice(0, readsTranslation ? 2 : 1)]);
        yield { command, lines: size, seconds: [await inLibrary(lines), await inCommandLine(), await inServer(lines)] };
      }
    }
  } finally {
    await Promise.all([signer.close(), translator.close(), server.stop()]);
    await rm(folder, { recursive: true });
  }
}
