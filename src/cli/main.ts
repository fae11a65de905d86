#!/usr/bin/env node
// The command line. A command's code is loaded only when it runs, which keeps --help quick.
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { causeOf, UsageError } from "../errors.ts";
import { VERSION } from "./version.ts";

function positiveInteger(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number from 1 up.");
  return Number(text);
}

const threads = (): Option =>
  new Option("--threads <n>", "worker threads (default: one a core, at most 8)").argParser(positiveInteger);
const precision = (): Option =>
  new Option("--precision <type>", "of the weights").choices(["int8", "float32"]).default("int8");

function withTranslatorFlags(command: Command): Command {
  return command
    .option(
      "-g, --glossary <file>",
      "TSV or CSV of Japanese, target and class; a later file wins",
      (file, files: string[] = []) => [...files, file],
    )
    .addOption(
      new Option("--names <which>", "which names to handle")
        .choices(["auto", "glossary", "tagged", "off"])
        .default("auto"),
    )
    .addOption(
      new Option("--method <how>", "how a name gets into the output").choices(["auto", "slot", "swap"]).default("auto"),
    )
    .option("--model <name|dir>", "a model folder or Hugging Face name (default: the bundled model)")
    .option("--tagger <dir>", "a tagger's folder (default: the bundled tagger)")
    .option("--classes <file>", "well-known names for the swap method: Japanese, English and class")
    .option("--beam <n>", "beam width (default: 4)", positiveInteger)
    .addOption(threads())
    .addOption(precision());
}

const program = new Command("koyu")
  .description("Japanese machine translation that gets names right")
  .version(VERSION)
  .exitOverride();

function textCommand(name: string, description: string): Command {
  const command = program
    .command(name)
    .description(description)
    .argument("[file...]", "text files (default: standard input)")
    .option("--text <text>", "read this instead of files")
    .option("-o, --output <file>", "write here instead of to standard output")
    .option("--json", "print an object for each line, with the spans of its names")
    .addOption(new Option("--format <format>", "read the files as this, whatever their extension").choices(["txt"]));
  return withTranslatorFlags(command);
}

textCommand("translate", "translate Japanese to English, one line out for each line in").action(async (files, flags) =>
  (await import("./translate.ts")).translateCommand(files, flags),
);

textCommand("names", "list a text's names as a draft glossary, to correct and pass back with -g").action(
  async (files, flags) => (await import("./names.ts")).namesCommand(files, flags),
);

withTranslatorFlags(
  program
    .command("label")
    .description("label the names of a parallel corpus with the class that translates best")
    .argument("<corpus>", "TSV with ja and en columns, or JSON Lines with ja, en and names")
    .option("--limit <n>", "stop after this many labelled sentences", positiveInteger)
    .option("-o, --output <file>", "write here instead of to standard output"),
).action(async (corpus, flags) => (await import("./label.ts")).labelCommand(corpus, flags));

withTranslatorFlags(
  program
    .command("evaluate")
    .description("score translations of a test set: BLEU, chrF and name accuracy")
    .argument("<testset>", "TSV with ja and en columns, or JSON Lines with ja, en and names")
    .option("--given-names", "use the test set's own names as the glossary")
    .option("--translations <file>", "score these lines instead of translating")
    .option("-o, --output <file>", "keep the translations in this file")
    .option("--json", "print the scores as JSON"),
).action(async (testSet, flags) => (await import("./evaluate.ts")).evaluateCommand(testSet, flags));

program
  .command("train")
  .description("train a translator or a name tagger, or go on where its run stopped")
  .argument("<config>", "a JSON config file")
  .addOption(threads())
  .action(async (config, flags) => (await import("./train.ts")).trainCommand(config, flags));

program
  .command("export")
  .description("copy a translator or a tagger in int8, which is a quarter of the size, or in float32")
  .argument("<folder>", "where to write it")
  .option("--model <name|dir>", "the model to copy (default: the bundled model)")
  .addOption(new Option("--tagger <dir>", "copy this tagger instead").conflicts("model"))
  .addOption(precision())
  .action(async (folder, flags) => (await import("./export.ts")).exportCommand(folder, flags));

try {
  await program.parseAsync();
} catch (error) {
  // Commander has already printed its own messages.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  // A reader such as `head` has seen enough.
  else if ((error as NodeJS.ErrnoException).code !== "EPIPE") {
    console.error(`koyu: ${causeOf(error)}`);
    process.exitCode = error instanceof UsageError ? 2 : 1;
  }
}
