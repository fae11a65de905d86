// The commands that read Japanese text.
import { type Command, Option } from "commander";
import { FORMATS } from "../../documents/formats.ts";
import { withTranslatorFlags } from "./flags.ts";

export function textCommand(program: Command, name: string, description: string): Command {
  const command = program
    .command(name)
    .description(description)
    .argument("[file...]", "text files, documents or folders (default: standard input)")
    .option("--text <text>", "read this instead of files")
    .option("-o, --output <file>", "write here instead of to standard output")
    .option("--json", "print an object for each line, with the spans of its names")
    .addOption(new Option("--format <format>", "read the files as this, whatever their extension").choices(FORMATS));
  return withTranslatorFlags(command);
}

export function define(program: Command): void {
  textCommand(
    program,
    "translate",
    "translate Japanese text and documents to English; for several, -o names a folder",
  ).action(async (files, flags) => (await import("../translate.ts")).translateCommand(files, flags));

  textCommand(program, "names", "list a text's names as a draft glossary, to correct and pass back with -g").action(
    async (files, flags) => (await import("../names.ts")).namesCommand(files, flags),
  );
}
