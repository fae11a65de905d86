// The commands that keep running.
import { homedir } from "node:os";
import { join } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { positiveInteger, precision, repeated, threads, withTranslatorFlags } from "./flags.ts";

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("It must be from 0 to 65535.");
  return Number(text);
}

export function define(program: Command): void {
  const dataDir = join(process.env.XDG_DATA_HOME || join(homedir(), ".local", "share"), "koyu");
  const serve = program
    .command("serve")
    .description("serve the web page, and the APIs of DeepL, LibreTranslate and koyu")
    .option("--port <n>", "0 takes any that is free", port, 8400)
    .option("--host <address>", "any but a loopback address needs a key", "127.0.0.1")
    .addOption(new Option("--api-key <key>", "what clients must send").env("KOYU_API_KEY"))
    .option("--data-dir <dir>", "where glossaries are kept", dataDir)
    .option("--allow-host <name>", "a name by which clients reach the server; repeatable", repeated)
    .option("--allow-origin <origin>", "a site whose pages may call the server; repeatable", repeated)
    .option("--queue <characters>", "text in hand before requests get 429", positiveInteger, 200_000)
    .option("--keep-documents <seconds>", "how long a translated file waits for its download", positiveInteger, 3600)
    .option("--lexicon <dir>", "a folder of .pose clips, for motion; a later folder wins", repeated)
    .option("--signwriting <file>", "a table of letters, to show fingerspelling in SignWriting")
    .option("--sign-model <name|dir>", "a model trained on glosses (default: none, which gives Signed Japanese)")
    .option("--sign-glossary <file>", "Japanese, glosses and class; a later file wins", repeated)
    .option("--sign-rules <file>", "JSON lists of the function, class and range signs")
    .option("--quiet", "log no requests");
  withTranslatorFlags(serve).action(async (flags) => (await import("../serve.ts")).serveCommand(flags));

  program
    .command("worker")
    .description("tag and translate for koyu translate --redis and koyu serve --redis")
    .requiredOption("--redis <url>", "Redis or Valkey, such as redis://localhost:6379")
    .option("--model <name|dir>", "the coordinator's model (default: the bundled model)")
    .option("--tagger <dir>", "the coordinator's tagger (default: the bundled tagger)")
    .option("--beam <n>", "the coordinator's beam width (default: 4)", positiveInteger)
    .addOption(precision())
    .addOption(threads())
    .action(async (flags) => (await import("../worker.ts")).workerCommand(flags));
}
