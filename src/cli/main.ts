#!/usr/bin/env node
// The command line. A command's code is loaded only when it runs, which keeps --help quick.
import { Command, CommanderError } from "commander";
import { causeOf, UsageError } from "../errors.ts";
import * as corpus from "./commands/corpus.ts";
import * as model from "./commands/model.ts";
import * as review from "./commands/review.ts";
import * as service from "./commands/service.ts";
import * as sign from "./commands/sign.ts";
import * as text from "./commands/text.ts";
import { VERSION } from "./version.ts";

const program = new Command("koyu")
  .description("Japanese machine translation that gets names right")
  .version(VERSION)
  .exitOverride();

for (const group of [text, review, sign, service, corpus, model]) group.define(program);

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
