// The commands that read a parallel corpus.
import type { Command } from "commander";
import { positiveInteger, withTranslatorFlags } from "./flags.ts";

export function define(program: Command): void {
  withTranslatorFlags(
    program
      .command("label")
      .description("label the names of a parallel corpus with the class that translates best")
      .argument("<corpus>", "TSV with ja and en columns, or JSON Lines with ja, en and names")
      .option("--limit <n>", "stop after this many labelled sentences", positiveInteger)
      .option("-o, --output <file>", "write here instead of to standard output"),
  ).action(async (corpus, flags) => (await import("../label.ts")).labelCommand(corpus, flags));

  withTranslatorFlags(
    program
      .command("evaluate")
      .description("score translations of a test set: BLEU, chrF, name accuracy, swap rate and exact spans")
      .argument("<testset>", "TSV with ja and en columns, or JSON Lines with ja, en and names")
      .option("--given-names", "use the test set's own names as the glossary")
      .option("--translations <file>", "score these lines instead of translating")
      .option("-o, --output <file>", "keep the translations in this file")
      .option("--json", "print the scores as JSON"),
  ).action(async (testSet, flags) => (await import("../evaluate.ts")).evaluateCommand(testSet, flags));
}
