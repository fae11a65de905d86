// Table 2 and section 5.2 of Miyazaki et al., on Kyoto sentences with names. Usage: table2.ts DATA_FOLDER [STEPS]. It goes
// on from whatever an earlier run has finished.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { withInterval } from "../../src/cli/sign-report.ts";
import { createLocalEngine } from "../../src/engines/local/local-engine.ts";
import { summarize } from "../../src/evaluate/evaluate.ts";
import { readPairs } from "../../src/io/read-pairs.ts";
import { bleu } from "../../src/metrics/bleu.ts";
import { EQUATION_FORMS, type EquationForm } from "../../src/names/likelihood-scores.ts";
import { readNameTable } from "../../src/names/name-table.ts";
import { ENGLISH_SPANS } from "../../src/names/target-spans.ts";
import { romanize } from "../../src/sign/name-reading.ts";
import { type Dictionary, PER_SENTENCE, scoreSpans, translateTestSet } from "../../src/sign/score-model.ts";
import { DEFAULT_RULES } from "../../src/sign/sign-rules.ts";
import { SPAN_VERDICTS } from "../../src/sign/span-errors.ts";
import { defaultThreads } from "../../src/translate/options.ts";
import { PREPARED } from "../data/data-files.ts";
import { prepareKyotoNames } from "./kyoto-names.ts";
import { trainScaledDown } from "./scaled-down.ts";

/** About 45 minutes a model on one core. */
const STEPS = 6000;
const MODELS = [
  { label: "With Pre-train", recipe: "pretrained", method: "align", paper: ["24.5", "28.8"] },
  { label: "No Pre-train", recipe: "no-pretrain", method: "align", paper: ["22.9", "27.2"] },
  { label: "Placeholders", recipe: "placeholders", method: "placeholder", paper: ["", "26.7"] },
] as const;
/** English has no class or range signs. */
const VERDICTS = ["longer", "shorter", "overlapping", "elsewhere"] as const;

const [data, steps = STEPS] = process.argv.slice(2);
if (!data || !(Number(steps) >= 1)) throw new Error("usage: table2.ts DATA_FOLDER [STEPS]");
if (!existsSync(join(PREPARED, "kyoto-names-train.jsonl"))) await prepareKyotoNames(data);
const folders: string[] = [];
for (const { recipe } of MODELS) folders.push(await trainScaledDown(recipe, Number(steps)));

const pairs = await readPairs(join(PREPARED, "kyoto-names-test.jsonl"));
const table = await readNameTable();
const general: Dictionary = (name) => romanize(table, name.source, name.class) || undefined;
const row = (...cells: (string | number)[]): string => `| ${cells.join(" | ")} |`;

const bleuRows: string[] = [];
const spanRows: string[] = [];
const cells: { name: string; statistics: number[][] }[] = [];
for (const [index, { label, method, paper }] of MODELS.entries()) {
  const engine = await createLocalEngine({
    model: folders[index],
    beam: 10,
    threads: defaultThreads(),
    precision: "int8",
  });
  const { plain, replaced } = await translateTestSet(engine, pairs, method, [PER_SENTENCE, general], {});
  const statistics = [plain, ...replaced].map((texts) => texts.map((text, at) => bleu.statistics(text, pairs[at])));
  const [unreplaced, perSentence, byGeneral] = statistics.map((own) => withInterval(summarize(bleu, own)));
  bleuRows.push(row(label, method === "align" ? unreplaced : "", paper[0], perSentence, paper[1], byGeneral));
  cells.push({ name: `${label}, replaced`, statistics: statistics[1] });
  if (method === "align") {
    cells.push({ name: `${label}, not replaced`, statistics: statistics[0] });
    for (const form of Object.keys(EQUATION_FORMS) as EquationForm[]) {
      const { exact, verdicts } = await scoreSpans(engine, pairs, { rule: ENGLISH_SPANS, form }, DEFAULT_RULES);
      spanRows.push(row(label, form, withInterval(exact), ...VERDICTS.map((kind) => verdicts[kind])));
    }
  }
  await engine.close();
}

// Both cells are resampled on the same sentences, so a difference has a narrower interval than either.
const half = cells[0].statistics[0].length;
const difference = {
  signature: bleu.signature,
  score: (totals: readonly number[]): number => bleu.score(totals.slice(0, half)) - bleu.score(totals.slice(half)),
};
const ranked = cells
  .map((cell) => ({ ...cell, ...summarize(bleu, cell.statistics) }))
  .sort((a, b) => b.score - a.score);
const orderRows = ranked.map(({ name, statistics }, index) => {
  const next = ranked[index + 1]?.statistics;
  return row(
    name,
    next
      ? withInterval(
          summarize(
            difference,
            statistics.map((own, at) => [...own, ...next[at]]),
          ),
        )
      : "",
  );
});

function print(header: readonly string[], rows: readonly string[]): void {
  console.log(["", row(...header), row(...header.map((_, index) => (index > 0 ? "--:" : "---"))), ...rows].join("\n"));
}
console.log(
  `\n${steps} steps; ${pairs.length} test sentences, ${pairs.flatMap(({ names }) => names).length} names; ${bleu.signature}`,
);
print(["Model", "Not replaced", "Paper", "Per-sentence dictionary", "Paper", "General dictionary"], bleuRows);
print(["Order", "Lead over the next"], orderRows);
print(["Model", "Equation 2", "Exact spans, %", ...VERDICTS.map((kind) => SPAN_VERDICTS[kind])], spanRows);
