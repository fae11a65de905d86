// The commands that read someone else's translation.
import type { Command } from "commander";
import { withNameFlags } from "./flags.ts";

function reviewCommand(program: Command, name: string, description: string, json: string): Command {
  const command = program
    .command(name)
    .description(description)
    .argument("<source>", "the Japanese, or - for standard input")
    .argument("<translation>", "its translation, line for line")
    .option("-o, --output <file>", "write here instead of to standard output")
    .option("--json", json);
  return withNameFlags(command);
}

export function define(program: Command): void {
  reviewCommand(
    program,
    "repair",
    "correct the names in a translation, and leave every other word alone",
    "print an object for each line, with the status of its names",
  ).action(async (source, translation, flags) =>
    (await import("../repair.ts")).repairCommand(source, translation, flags),
  );

  reviewCommand(
    program,
    "check",
    "report wrong names, altered numbers, leftover Japanese and repetition; exits with 1 if any",
    "print an object for each fault",
  ).action(async (source, translation, flags) =>
    (await import("../check.ts")).checkCommand(source, translation, flags),
  );
}
