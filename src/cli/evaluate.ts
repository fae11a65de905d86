// koyu evaluate

import { createNameModels } from "../engines/local/local-engine.ts";
import { InputError } from "../errors.ts";
import { evaluate, type Output, type Score, type Scores, scoreExactSpans } from "../evaluate/evaluate.ts";
import { readAllLines } from "../io/read-lines.ts";
import { type Pair, readPairs } from "../io/read-pairs.ts";
import { readNameTable } from "../names/name-table.ts";
import { resolveOptions } from "../translate/options.ts";
import { nameModelOf } from "../translate/start-engine.ts";
import { settingFiles } from "./input.ts";
import { refuseToOverwrite, writeOutput } from "./output.ts";
import { engineFlags, type TranslatorFlags, withTranslator } from "./translator-flags.ts";
import { VERSION } from "./version.ts";

interface EvaluateFlags extends TranslatorFlags {
  readonly givenNames?: boolean;
  readonly translations?: string;
  readonly output?: string;
  readonly json?: boolean;
}

const LABELS: Record<keyof Scores, string> = {
  bleu: "BLEU",
  chrf: "chrF",
  nameAccuracy: "names",
  swapRate: "swap rate",
  exactSpans: "spans",
};

async function readTranslations(file: string, expected: number): Promise<Output[]> {
  const lines = await readAllLines(file);
  if (lines.length !== expected)
    throw new InputError(`${file}: has ${lines.length} lines, but the test set has ${expected}`);
  return lines.map((text) => ({ text }));
}

function translateTestSet(pairs: readonly Pair[], flags: EvaluateFlags): Promise<Output[]> {
  const given = flags.givenNames ? pairs.flatMap(({ names }) => names) : [];
  const entries = given.map((name) => ({ source: name.ja, target: name.en, class: name.class }));
  return withTranslator(flags, entries, (translator) => translator.translate(pairs.map(({ ja }) => ja)));
}

async function exactSpans(pairs: readonly Pair[], flags: EvaluateFlags): Promise<Score> {
  const options = resolveOptions(engineFlags(flags));
  const table = await readNameTable();
  const { aligner, close } = await createNameModels({ ...options, model: nameModelOf(options), tagger: undefined });
  return scoreExactSpans(aligner, table, pairs).finally(close);
}

export async function evaluateCommand(testSet: string, flags: EvaluateFlags): Promise<void> {
  refuseToOverwrite(flags.output, [testSet, flags.translations, ...settingFiles(flags)]);
  const pairs = await readPairs(testSet);
  const outputs = await (flags.translations
    ? readTranslations(flags.translations, pairs.length)
    : translateTestSet(pairs, flags));
  if (flags.output)
    await writeOutput(
      flags.output,
      outputs.map(({ text }) => `${text}\n`),
    );

  const scores = evaluate(pairs, outputs);
  if (scores.nameAccuracy && !flags.translations) scores.exactSpans = await exactSpans(pairs, flags);
  if (flags.json) return console.log(JSON.stringify({ version: VERSION, sentences: pairs.length, ...scores }));
  for (const [name, { score, interval, signature }] of Object.entries(scores)) {
    const range = `[${interval.map((bound) => bound.toFixed(1)).join(", ")}]`;
    console.log(
      `${LABELS[name as keyof Scores].padEnd(9)} ${score.toFixed(2).padStart(6)}  ${range.padEnd(14)}  ${signature}|koyu:${VERSION}`,
    );
  }
}
