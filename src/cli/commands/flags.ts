// Flags that several commands share.
import { type Command, InvalidArgumentError, Option } from "commander";

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number from 1 up.");
  return Number(text);
}

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const threads = (): Option =>
  new Option("--threads <n>", "worker threads (default: one a core, at most 8)").argParser(positiveInteger);
export const precision = (): Option =>
  new Option("--precision <type>", "of the weights").choices(["int8", "float32"]).default("int8");

/** For finding names, which a command may do without translating. */
export function withNameFlags(command: Command): Command {
  return command
    .option(
      "-g, --glossary <file>",
      "Japanese, target and class, as CSV, TSV, XLSX, JSON, TBX or TMX; a later file wins",
      repeated,
    )
    .addOption(
      new Option("--names <which>", "which names to handle")
        .choices(["auto", "glossary", "tagged", "off"])
        .default("auto"),
    )
    .option("--model <name|dir>", "a model folder or Hugging Face name (default: the bundled model)")
    .option("--tagger <dir>", "a tagger's folder (default: the bundled tagger)")
    .addOption(threads())
    .addOption(precision());
}

export function withTranslatorFlags(command: Command): Command {
  return withNameFlags(command)
    .addOption(
      new Option("--method <how>", "how a name gets into the output")
        .choices(["auto", "slot", "swap", "align", "placeholder"])
        .default("auto"),
    )
    .option("--classes <file>", "well-known names for the swap method: Japanese, English and class")
    .option("--beam <n>", "beam width (default: 4)", positiveInteger)
    .addOption(
      new Option("--engine <service>", "translate through a service, with its key from the environment").choices([
        "deepl",
        "libretranslate",
        "openai",
      ]),
    )
    .option("--redis <url>", "hand the work to koyu worker processes, through Redis or Valkey")
    .option("--engine-url <url>", "where the service is; for openai, --model names its model")
    .option("--engine-timeout <seconds>", "how long one try at the service may take", positiveInteger);
}
