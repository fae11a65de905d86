// koyu label

import { readGlossary } from "../glossary/read-glossary.ts";
import { entityRecord } from "../io/read-entities.ts";
import { type Pair, readPairs } from "../io/read-pairs.ts";
import { labelPairs } from "../label/label.ts";
import { classesFrom, PAPER_CLASSES } from "../names/classes.ts";
import { resolveOptions } from "../translate/options.ts";
import { startModels } from "../translate/start-engine.ts";
import { settingFiles } from "./input.ts";
import { refuseToOverwrite, writeOutput } from "./output.ts";
import { engineFlags, type TranslatorFlags, withTranslator } from "./translator-flags.ts";

interface LabelFlags extends TranslatorFlags {
  readonly output?: string;
  readonly limit?: number;
}

const CHUNK = 100;

/** A corpus that does not list its names gets those that koyu finds, under every spelling that it has for them. */
async function withNames(pairs: readonly Pair[], flags: LabelFlags): Promise<readonly Pair[]> {
  if (pairs.some(({ names }) => names.length > 0)) return pairs;
  const lines = await withTranslator(flags, [], (translator) =>
    translator.document().findNames(pairs.map(({ ja }) => ja)),
  );
  return pairs.map((pair, index) => ({
    ...pair,
    names: lines[index].names.flatMap(({ source, target, alternatives }) =>
      [target, ...alternatives].map((en) => ({ ja: source, en })),
    ),
  }));
}

export async function labelCommand(corpus: string, flags: LabelFlags): Promise<void> {
  refuseToOverwrite(flags.output, [corpus, ...settingFiles(flags)]);
  const classes = flags.classes ? classesFrom(await readGlossary(flags.classes)) : PAPER_CLASSES;
  const pairs = await withNames(await readPairs(corpus), flags);
  const options = resolveOptions({ ...engineFlags(flags), names: "off" });
  const { engine, aligner, close } = await startModels(options);
  const limit = flags.limit ?? Infinity;
  let [read, labelled] = [0, 0];
  async function* records(): AsyncGenerator<string> {
    for (; read < pairs.length && labelled < limit; read += CHUNK) {
      const texts = (await labelPairs(pairs.slice(read, read + CHUNK), { engine, aligner, classes })).slice(
        0,
        limit - labelled,
      );
      labelled += texts.length;
      yield texts.map((text) => `${JSON.stringify(entityRecord(text))}\n`).join("");
    }
  }
  await writeOutput(flags.output, records()).finally(close);
  console.error(`koyu: labelled ${labelled} of ${Math.min(read, pairs.length)} pairs`);
}
