import { expect, it } from "vitest";
import { bert, bertFeeds } from "../../src/models/bert.ts";
import { readPretrainedEncoder } from "../../src/models/pretrained-encoder.ts";
import { SourceTokenizer } from "../../src/models/source-tokenizer.ts";
import { Weights } from "../../src/models/weights.ts";
import { Graph } from "../../src/tensor/graph.ts";
import { compile } from "../../src/tensor/session.ts";
import { largestDifference } from "../support/tensors.ts";
import { oracle } from "./oracle.ts";

const texts = ["川のこちらが犬山市です。", "Names decide the sentence.", "猫"];

it.each([
  "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
  "google-bert/bert-base-multilingual-cased",
  "FacebookAI/roberta-base",
  "FacebookAI/xlm-roberta-base",
])("%s, in a padded batch, gives the states of transformers", { timeout: 600_000 }, async (name) => {
  const { config, tensors, tokenizer } = await readPretrainedEncoder(name);
  const rows = (await new SourceTokenizer(tokenizer).encode(texts.map((text) => ({ text, slots: [] })))).map(
    ({ ids }) => ids,
  );
  const length = Math.max(...rows.map((ids) => ids.length));
  const session = await compile({ states: bert(new Weights(new Graph(), tensors), config).states });
  const { states } = await session.run(bertFeeds(config, rows, length));

  for (const [row, expected] of oracle("encoder", { name, texts }).entries()) {
    expect(rows[row]).toEqual(expected.ids);
    const ours = states.data.subarray(row * length * config.hidden_size).subarray(0, expected.states.length);
    expect(largestDifference(ours, expected.states)).toBeLessThan(1e-4);
  }
});
