import { expect, it } from "vitest";
import { scratchFolder } from "../../../test/support/files.ts";
import { writeTinyEncoder } from "../../../test/support/tiny-encoder.ts";
import { createTranslator } from "../../index.ts";
import { readTrainingConfig } from "../config.ts";
import { train } from "../train.ts";

const at = scratchFolder();
writeTinyEncoder(at("encoder"));

// Only the words after it tell what 林 is.
const ROWS = [
  ["林さんが来た。", [[0, 1, "surname"]]],
  ["林を歩いた。", []],
  [
    "𠮷と林駅で会う。",
    [
      [0, 1, "surname"],
      [2, 4, "station"],
    ],
  ],
  ["今日は雨だ。", []],
];
at(
  "rows.jsonl",
  ROWS.map(([text, spans]) =>
    JSON.stringify({ text, entities: spans.map(([start, end, type]) => ({ span: [start, end], type })) }),
  ).join("\n"),
);

it.each([
  ["BiLSTM-CRF", { context: "bilstm", crf: true }, {}],
  ["GRN", { context: "grn", crf: true }, { optimizer: "sgd", learningRate: { tagger: 0.3 }, epochs: 150 }],
  ["BERT-NER", { encoder: "encoder" }, { fineTuneEncoder: true }],
  [
    "a tagger on the translator's layers",
    { sharedLayers: 6, encoderLayers: 6, context: "convolution", dictionary: true },
    {},
  ],
])("trains %s, which then decides where the glossary applies", async (name, model, fields) => {
  const config = {
    task: "tagger",
    output: name,
    model: { width: 16, ...model },
    train: ["rows.jsonl"],
    dev: "rows.jsonl",
    epochs: 60,
    batchSize: 4,
    batchesPerStep: 1,
  };
  const file = at(
    "config.json",
    JSON.stringify({ ...config, dropout: 0, learningRate: { encoder: 0.01, tagger: 0.03 }, ...fields }),
  );
  expect((await train(await readTrainingConfig(file), { threads: 1 })).best?.score).toBe(100);

  const glossary = [{ source: "林", target: "Lin" }];
  const translator = await createTranslator({
    glossary,
    names: "tagged",
    method: "swap",
    tagger: at(`${name}/best`),
    threads: 1,
  });
  const translations = await translator.translate(["林さんが来た。", "林を歩いた。"]).finally(translator.close);
  expect(translations.map(({ names }) => names)).toMatchObject([
    [{ target: "Lin", class: "surname", method: "swap" }],
    [],
  ]);
});
