// Table 3 of Takai et al., on koyu's models. Usage: table3.ts DATA_FOLDER, after recipes/bundled/prepare.ts. It goes on
// from whatever an earlier run has finished.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Scores } from "../../src/evaluate/evaluate.ts";
import { readPairs } from "../../src/io/read-pairs.ts";
import { Random } from "../../src/tensor/random.ts";
import { PREPARED, readJsonLines, writePrepared } from "../data/data-files.ts";

const [data] = process.argv.slice(2);
const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const prepared = (name: string): string => join(PREPARED, `${name}.jsonl`);
const koyu = (...args: string[]): string =>
  execFileSync(process.execPath, [beside("../../dist/cli/main.js"), ...args], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });

const [TRAIN, DEV] = [1000, 100];

if (!existsSync(prepared("takai-dev"))) {
  // The paper draws on web text. Here, short sentences with one or two proper names come from three corpora in equal parts.
  const random = new Random(1);
  const corpora = await Promise.all(["templates", "everyday", "kyoto"].map((name) => readPairs(prepared(name))));
  const candidates = corpora.flatMap((pairs) => {
    const named = pairs.filter(
      ({ ja, names }) =>
        ja.length <= 45 && names.length > 0 && names.length <= 2 && names.every(({ en }) => /^[A-Z]/.test(en)),
    );
    return random.shuffled(named.filter(({ ja }) => !/トム|メアリー/.test(ja))).slice(0, TRAIN);
  });
  await writePrepared("takai-corpus", random.shuffled(candidates));
  koyu("label", prepared("takai-corpus"), "--limit", String(TRAIN + DEV), "-o", prepared("takai-labelled"));
  const labelled = await readJsonLines<object>(prepared("takai-labelled"));
  await writePrepared("takai-train", labelled.slice(0, TRAIN));
  await writePrepared("takai-dev", labelled.slice(TRAIN));
}

const tagged = (name: string): string[] => {
  koyu("train", beside(`${name}.json`));
  return ["--names", "tagged", "--tagger", beside(`../../runs/takai-${name}/best`)];
};
const rows: [method: string, paper: number[], flags: string[]][] = [
  ["Given classes", [100, 100, 39.26], ["--names", "glossary"]],
  ["Plain model", [0, 89.86, 35.73], ["--names", "off"]],
  ["BiLSTM-CRF", [24.29, 89.86, 37.4], tagged("bilstm-crf")],
  ["GRN", [45.71, 91.3, 35.22], tagged("grn")],
  ["BERT-NER", [94.29, 98.55, 37.55], tagged("bert-ner")],
];

console.log(
  "| Method | Swap rate | Paper | Name accuracy | Paper | BLEU [95%] | Paper |\n|---|--:|--:|--:|--:|--:|--:|",
);
for (const [method, paper, flags] of rows) {
  const printed = koyu(
    "evaluate",
    join(data, "names-eval/travel.jsonl"),
    "--given-names",
    "--method",
    "swap",
    "--json",
    ...flags,
  );
  const { swapRate, nameAccuracy, bleu }: Required<Scores> = JSON.parse(printed);
  const ours = [swapRate, nameAccuracy, bleu].map(({ score }) => score.toFixed(1));
  ours[2] += ` [${bleu.interval.map((bound) => bound.toFixed(1)).join(", ")}]`;
  console.log(`| ${[method, ...ours.flatMap((cell, index) => [cell, paper[index].toFixed(1)])].join(" | ")} |`);
}
