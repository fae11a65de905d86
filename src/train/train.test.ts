import { readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { scratchFolder } from "../../test/support/files.ts";
import { TINY_PAIRS, writeTinyEncoder } from "../../test/support/tiny-encoder.ts";
import { createNameModels } from "../engines/local/local-engine.ts";
import { createTranslator } from "../index.ts";
import { POINTER_COLUMNS } from "../models/aligner.ts";
import { readTensors } from "../models/model-files.ts";
import { readTrainingConfig } from "./config.ts";
import { train } from "./train.ts";

const at = scratchFolder();
writeTinyEncoder(at("encoder"));
at("pairs.tsv", TINY_PAIRS.map((pair) => pair.join("\t")).join("\n"));

const TINY = {
  model: {
    encoder: "encoder",
    sourceVocabulary: 900,
    targetVocabulary: 200,
    decoderLayers: 1,
    decoderHeads: 2,
    decoderFeedForward: 32,
  },
  train: ["pairs.tsv"],
  dev: "pairs.tsv",
  steps: 12,
  learningRate: { encoder: 0.003, decoder: 0.02 },
  batchTokens: 30,
};
const configOf = (output, fields = {}) =>
  readTrainingConfig(at(`${output}.json`, JSON.stringify({ ...TINY, output, ...fields })));

async function translations(model, texts) {
  const translator = await createTranslator({ model, threads: 1 });
  return (await translator.translate(texts).finally(translator.close)).map(({ text }) => text);
}

it.each([
  ["adamw", 0.02],
  ["radam", 0.03],
  ["sgd", 0.2],
])("learns a small corpus with %s, and keeps the best model", async (optimizer, decoder) => {
  const fields = { optimizer, learningRate: { decoder }, steps: 400, evaluateEvery: 200, dropout: 0, batchTokens: 100 };
  const { best } = await train(await configOf(optimizer, fields), { threads: 1 });
  expect(best?.score).toBeCloseTo(100);
  expect(await translations(at(`${optimizer}/best`), ["猫が好きです。", "これは500円です。"])).toEqual([
    "I like cats.",
    "This is 500 yen.",
  ]);
});

it("resumes to the same bits, also with another number of threads", async () => {
  const fields = { fineTuneEncoder: true, sampledSoftmax: 40 };
  await train(await configOf("whole", fields), { threads: 2 });
  const stop = new AbortController();
  const onStep = ({ step }) => step === 5 && stop.abort();
  expect((await train(await configOf("parts", fields), { threads: 1, onStep, signal: stop.signal })).step).toBe(5);
  await train(await configOf("parts", fields), { threads: 1 });
  expect(
    readFileSync(at("parts/latest/model.safetensors")).equals(readFileSync(at("whole/latest/model.safetensors"))),
  ).toBe(true);
});

it.each([
  [false, []],
  [1, ["layer.1"]],
  [true, ["embeddings", "layer.0", "layer.1"]],
])("with fineTuneEncoder %s changes the encoder's %j", async (fineTuneEncoder, parts) => {
  const output = `tune-${fineTuneEncoder}`;
  await train(await configOf(output, { fineTuneEncoder, steps: 2 }), { threads: 1 });
  const [before, after] = await Promise.all(["start", "latest"].map((name) => readTensors(at(`${output}/${name}`))));
  const changed = [...before].filter(
    ([name, { data }]) => name.startsWith("encoder") && data.some((value, i) => value !== after.get(name).data[i]),
  );
  expect([...new Set(changed.map(([name]) => /embeddings|layer\.\d/.exec(name)[0]))].sort()).toEqual(parts);
});

it("fine-tunes the bundled model on a user's pairs", async () => {
  at("own.tsv", "ご安全に。\tStay sharp, miners.\n");
  const fields = {
    model: undefined,
    train: ["own.tsv"],
    dev: "own.tsv",
    steps: 40,
    learningRate: undefined,
    batchesPerStep: 1,
  };
  await train(await configOf("own", fields), { threads: 1 });
  const [learnt, kept] = await translations(at("own/best"), ["ご安全に。", "私は猫が好きです。"]);
  expect(learnt).toBe("Stay sharp, miners.");
  expect(kept).toMatch(/like cats/);
});

it.each([
  [{ steps: 0 }, "steps: Too small"],
  [{ epochs: 2 }, "either steps or epochs"],
  [{ model: undefined, target: "gloss" }, "does not write gloss"],
  [{ model: { encoder: { layers: 1, width: 16, heads: 3, feedForward: 8 } } }, "heads: must divide the width"],
  [{ learningrate: 1 }, 'Unrecognized key: "learningrate"'],
  [{ train: ["absent.tsv"] }, "absent.tsv: no such file"],
  [{ model: { encoder: "encoder", decoderHeads: 5 } }, "decoderHeads must divide"],
  [{ model: { encoder: "encoder", decoderLayers: "two" } }, "model.decoderLayers"],
])("names the fault in %j", async (fields, cause) => {
  await expect(configOf("faulty", fields).then((config) => train(config, { threads: 1 }))).rejects.toThrow(cause);
});

it("learns to point at a name, whatever the translation calls it", async () => {
  const named = ["Tama", "Jewel Ball", "Gyoku"].flatMap((en) => [
    { ja: "タマが好きです。", en: `I like ${en}.`, names: [{ ja: "タマ", en }] },
    { ja: "タマは猫です。", en: `${en} is a cat.`, names: [{ ja: "タマ", en }] },
  ]);
  at("named.jsonl", named.map((pair) => JSON.stringify(pair)).join("\n"));
  const corpora = ["pairs.tsv", { path: "named.jsonl", passes: 4, point: true }];
  await train(await configOf("pointing", { train: corpora, steps: 400, dropout: 0, batchTokens: 100 }), { threads: 1 });
  const models = await createNameModels({ model: at("pointing/latest"), threads: 1, precision: "float32" });
  onTestFinished(models.close);
  const source = { text: "タマが好きです。", slots: [{ slot: 0, start: 0, end: 2 }] };
  const [{ pieces, logProbabilities }] = await models.aligner.point([{ source, target: "I like Jewel Ball." }]);
  const isNamed = (_, piece) => logProbabilities[piece * POINTER_COLUMNS + 1] > Math.log(0.5);
  const inName = pieces.filter(isNamed);
  expect("I like Jewel Ball.".slice(inName[0].start, inName.at(-1).end).trim()).toBe("Jewel Ball");
});
