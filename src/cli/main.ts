#!/usr/bin/env node
// The command line. A command's code is loaded only when it runs, which keeps --help quick.
import { readdirSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { causeOf, UsageError } from "../errors.ts";
import { VERSION } from "./version.ts";

const program = new Command("koyu")
  .description("Japanese machine translation that gets names right")
  .version(VERSION)
  .exitOverride();

const commands = new URL("commands/", import.meta.url);
for (const file of readdirSync(commands).filter((name) => name.endsWith(".js")))
  (await import(new URL(file, commands).href)).define?.(program);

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
