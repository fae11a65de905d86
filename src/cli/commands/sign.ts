// The command for sign language.
import { type Command, Option } from "commander";
import { FORMATS } from "../../documents/formats.ts";
import { positiveInteger, repeated, threads } from "./flags.ts";

export function define(program: Command): void {
  program
    .command("sign")
    .description("translate Japanese to sign gloss, and with a lexicon of clips to motion")
    .argument("[file...]", "text files, documents or folders (default: standard input)")
    .option("--text <text>", "read this instead of files")
    .option("-o, --output <file>", "write here instead of to standard output; a .pose file gets the motion")
    .option("--json", "print an object for each line, with its signs and the spans of its names")
    .addOption(new Option("--format <format>", "read the files as this, whatever their extension").choices(FORMATS))
    .option("--model <name|dir>", "a model trained on glosses (default: none, which gives Signed Japanese)")
    .option("-g, --glossary <file>", "TSV or CSV of Japanese, glosses and class; a later file wins", repeated)
    .option("--lexicon <dir>", "a folder of .pose clips with an index.csv; a later folder wins", repeated)
    .option("--signwriting <file>", "a table of letters, to show fingerspelling in SignWriting")
    .option("--from-gloss", "the input is already gloss, and needs only motion")
    .addOption(new Option("--notation <separator>", "between glosses").choices(["commas", "spaces"]).default("commas"))
    .addOption(
      new Option("--names <which>", "which names to handle").choices(["auto", "glossary", "off"]).default("auto"),
    )
    .addOption(
      new Option("--method <how>", "how a name gets into a model's output")
        .choices(["auto", "align", "placeholder"])
        .default("auto"),
    )
    .option("--rules <file>", "JSON lists of the function, class and range signs, which are no part of a name")
    .addOption(new Option("--test <corpus>", "score the model on a gloss corpus").conflicts(["text", "fromGloss"]))
    .option("--tagger <dir>", "a tagger's folder (default: the bundled tagger)")
    .option("--beam <n>", "beam width (default: 10)", positiveInteger)
    .addOption(threads())
    .action(async (files, flags) => (await import("../sign.ts")).signCommand(files, flags));
}
