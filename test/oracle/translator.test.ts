import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import { createBatchSearcher } from "../../src/engines/local/batch-searcher.ts";
import { createLowerEncoder } from "../../src/engines/local/lower-encoder.ts";
import { TARGET_EMBEDDINGS } from "../../src/models/decoder.ts";
import { readModel } from "../../src/models/model-folder.ts";
import { SourceTokenizer } from "../../src/models/source-tokenizer.ts";
import { slotId } from "../../src/models/special-tokens.ts";
import { timesColumns, Weights } from "../../src/models/weights.ts";
import { Graph } from "../../src/tensor/graph.ts";
import { Random } from "../../src/tensor/random.ts";
import { compile } from "../../src/tensor/session.ts";
import { lossFeeds, targetStates } from "../../src/train/translator/objective.ts";
import { drawCandidates } from "../../src/train/translator/sampled-softmax.ts";
import { scratchFolder } from "../support/files.ts";
import { largestDifference } from "../support/tensors.ts";
import { oracle } from "./oracle.ts";

const at = scratchFolder();
execFileSync(process.execPath, ["dist/cli/main.js", "export", at("float"), "--precision", "float32"]);
const { config, tensors, shortlist, sourceTokenizer } = await readModel(at("float"), "float32");

it.each([
  ["a float32 folder", at("float"), "昨日は雨だったので、家で本を読みました。", []],
  ["a float32 folder, with a slot", at("float"), "川のこちらが犬山市です。", [{ start: 6, end: 9, slot: 3 }]],
  ["the bundled int8 folder", "model", "昨日は雨だったので、家で本を読みました。", []],
])("transformers loads %s, and agrees on logits and greedy output", async (_, folder, text, slots) => {
  const [source] = await new SourceTokenizer(sourceTokenizer).encode([{ text, slots }]);
  const expected = oracle("translator", { folder, text, marks: source.marks });
  expect(expected.unexpected).toEqual([]);
  expect(expected.missing.filter((name) => !name.includes("pooler"))).toEqual([]);
  const target = expected.ids.slice(1, -1);

  const weights = new Weights(new Graph(), tensors);
  const session = await compile({
    logits: timesColumns(targetStates(weights, config), weights.columns(TARGET_EMBEDDINGS)),
  });
  const examples = [{ source, target }];
  const { logits } = await session.run(
    lossFeeds(
      config,
      examples,
      drawCandidates(examples, config.decoder.vocab_size, config.decoder.vocab_size, new Random(1)),
      1,
    ),
  );
  expect(largestDifference(logits.data, expected.logits)).toBeLessThan(1e-4);

  const search = await createBatchSearcher(config, tensors, shortlist, await createLowerEncoder(config, tensors, 6));
  const sentence = { ...source, slots: slots.map(({ slot }) => slotId(slot)) };
  expect(await search({ sentences: [sentence], sourceLength: 32, beam: 1 })).toEqual([target]);
});
