import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { bert, bertFeeds } from "../../src/models/bert.ts";
import { readModelConfig } from "../../src/models/model-folder.ts";
import { readPretrainedEncoder } from "../../src/models/pretrained-encoder.ts";
import { SourceTokenizer } from "../../src/models/source-tokenizer.ts";
import { Weights } from "../../src/models/weights.ts";
import { Graph } from "../../src/tensor/graph.ts";
import { compile } from "../../src/tensor/session.ts";
import { readTrainingConfig } from "../../src/train/config.ts";
import { train } from "../../src/train/train.ts";
import { scratchFolder } from "../support/files.ts";
import { largestDifference } from "../support/tensors.ts";

const at = scratchFolder();

it("reads a checkpoint in rinna's layout as its model card says", async () => {
  const corpus = readFileSync("recipes/data/slots/news.tsv", "utf8").split(/[\t\n]/);
  const texts = ["4年に1度オリンピックは開かれる。", " ＮＨＫの  News を見た ", "ｶﾞｽと𠮷野", ...corpus.slice(10, 40)];
  const input = JSON.stringify({ folder: at("rinna"), corpus, texts });
  const python = process.env.KOYU_PYTHON ?? ".venv/bin/python";
  const expected = JSON.parse(
    execFileSync(python, ["test/oracle/sign_oracle.py"], { input, encoding: "utf8", maxBuffer: 1e9, stdio: "pipe" }),
  );

  const { config, tensors, tokenizer } = await readPretrainedEncoder(at("rinna"));
  const session = await compile({ states: bert(new Weights(new Graph(), tensors), config).states });
  const encoded = await new SourceTokenizer(tokenizer).encode(texts.map((text) => ({ text, slots: [] })));
  for (const [index, { ids }] of encoded.entries()) {
    expect(ids).toEqual(expected[index].ids);
    const { states } = await session.run(bertFeeds(config, [ids], ids.length));
    expect(largestDifference(states.data, expected[index].states)).toBeLessThan(1e-4);
  }
});

// Fewer layers and pieces keep it quick.
const SMALL = { encoderLayers: 2, sourceVocabulary: 2000, decoderLayers: 1 };
const NEW = { encoder: { layers: 2, width: 64, heads: 8, feedForward: 128 }, decoderLayers: 1 };

it.each([
  ["pretrained", { encoder: "FacebookAI/xlm-roberta-base", ...SMALL }],
  ["pretrained", { encoder: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", ...SMALL }],
  ["no-pretrain", NEW],
  ["placeholders", NEW],
])("the recipe %s lowers the loss with %j", { timeout: 600_000 }, async (name, model) => {
  const recipe = JSON.parse(readFileSync(`recipes/miyazaki/${name}.json`, "utf8"));
  const row = JSON.stringify({
    ja: "宮崎は雨です。",
    gloss: "宮, 先, 雨, N",
    names: [{ ja: "宮崎", gloss: "宮, 先", class: "place" }],
  });
  at("train.jsonl", `${row}\n`.repeat(3));
  at("dev.jsonl", row);
  const output = `${name}-${model.encoder?.length}`;
  const quick = { output, epochs: 8, evaluateEvery: 8, warmupSteps: 0, batchesPerStep: 1, dropout: 0 };
  const config = await readTrainingConfig(
    at("recipe.json", JSON.stringify({ ...recipe, ...quick, model: { ...recipe.model, ...model } })),
  );
  const losses = [];
  await train(config, { threads: 1, onStep: ({ loss }) => losses.push(loss) });
  expect(losses.at(-1)).toBeLessThan(losses[0]);
  // The reserved tokens, OOV, and four glosses, of which a placeholder takes the place of two.
  expect((await readModelConfig(at(`${output}/best`))).decoder.vocab_size).toBe(name === "placeholders" ? 20 : 21);
});
