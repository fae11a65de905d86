// The commands that make models.
import { type Command, Option } from "commander";
import { precision, threads } from "./flags.ts";

export function define(program: Command): void {
  program
    .command("train")
    .description("train a translator or a name tagger, or go on where its run stopped")
    .argument("<config>", "a JSON config file")
    .addOption(threads())
    .action(async (config, flags) => (await import("../train.ts")).trainCommand(config, flags));

  program
    .command("export")
    .description("copy a translator or a tagger in int8, which is a quarter of the size, or in float32")
    .argument("<folder>", "where to write it")
    .option("--model <name|dir>", "the model to copy (default: the bundled model)")
    .addOption(new Option("--tagger <dir>", "copy this tagger instead").conflicts("model"))
    .addOption(precision())
    .action(async (folder, flags) => (await import("../export.ts")).exportCommand(folder, flags));
}
