import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createLocalEngine } from "../../src/engines/local/local-engine.ts";
import { readMarianTokenizers } from "../../src/engines/local/marian-engine.ts";
import { HIDDEN } from "../../src/models/attention.ts";
import { bert, bertFeeds } from "../../src/models/bert.ts";
import { decoder, sourceKeyValues, vocabularyLogits } from "../../src/models/decoder.ts";
import { openMarian } from "../../src/models/marian/marian-folder.ts";
import { readTensors } from "../../src/models/model-files.ts";
import { Weights } from "../../src/models/weights.ts";
import { Graph } from "../../src/tensor/graph.ts";
import { compile } from "../../src/tensor/session.ts";
import { floats, ints } from "../../src/tensor/tensor.ts";
import { createTranslator } from "../../src/translate/translator.ts";
import { scratchFolder } from "../support/files.ts";
import { startHub } from "../support/mock-hub.ts";
import { largestDifference } from "../support/tensors.ts";

const at = scratchFolder();
vi.stubEnv("XDG_CACHE_HOME", at("cache"));

const unit = fc.constantFrom(
  ..."東京駅はですのにカガー鰯𠮷😀。、！ｶﾞＡ１①㈱～… 　\tTokyoe's-.1é",
  "か\u3099",
  "ください",
  " the ",
);
const texts = ["", " ", "  東京  駅 ", "ﾊﾟｽﾎﾟｰﾄ", "Where is the station?", ...fc.sample(fc.string({ unit }), 300)];
const python = process.env.KOYU_PYTHON ?? ".venv/bin/python";
execFileSync(python, ["-B", "test/oracle/marian.py", at()], { input: JSON.stringify(texts), stdio: "pipe" });

const answersOf = (layout) => JSON.parse(readFileSync(at(`${layout}.json`), "utf8"));
const { learnt } = answersOf("opus");
const koyu = (...args) => spawnSync(process.execPath, ["dist/cli/main.js", ...args], { encoding: "utf8" });

async function translate(model, requests, options = {}) {
  const engine = await createLocalEngine({ model, beam: 4, threads: 1, precision: "int8", ...options });
  return engine.translate(requests.map((request) => ({ slots: [], ...request }))).finally(engine.close);
}

async function logitsOf({ folder, config }, source, target) {
  const weights = new Weights(new Graph(), await readTensors(folder));
  const { graph } = weights;
  const { states, mask } = bert(weights, config.encoder);
  const { length } = target;
  const causal = new Float32Array(length ** 2).map((_, at) => (at % length > at / length ? HIDDEN : 0));
  const decoded = decoder(weights, config.decoder, {
    ids: graph.constant(ints([1, length], Int32Array.from(target))),
    positions: graph.constant(ints([length], Int32Array.from(target.keys()))),
    mask: graph.constant(floats([length, length], causal)),
    source: sourceKeyValues(weights, config.decoder, states).map((layer) => ({ ...layer, mask })),
  });
  const session = await compile({ logits: vocabularyLogits(weights, decoded.states) });
  return (await session.run(bertFeeds(config.encoder, [source], source.length + 3))).logits.data;
}

describe("beside transformers", () => {
  const stored = ["float16", "bfloat16", "zip", "zip-float16", "pickles", "zip-bfloat16", "pickles-float16"];
  it.each(["opus", "untied", "separate", "rules", ...stored])(
    "%s: the same logits and greedy output",
    async (layout) => {
      const { cases } = answersOf(layout);
      const model = await openMarian(at(layout), "float32");
      const { source } = await readMarianTokenizers(model);
      for (const { text, ids, logits } of cases.filter(({ logits }) => logits.length > 0)) {
        const [encoded] = await source.encode([{ text, slots: [] }]);
        const ours = await logitsOf(model, encoded.ids, ids.slice(0, -1));
        expect(ours).toHaveLength(logits.length);
        expect(largestDifference(ours, logits)).toBeLessThan(1e-4);
      }
      const outputs = await translate(at(layout), cases, { beam: 1, precision: "float32" });
      expect(outputs).toEqual(cases.map(({ english }) => english));
    },
  );

  it.each(["opus", "untied", "separate"])("%s: the same ids on both sides", async (layout) => {
    const { tokens } = answersOf(layout);
    const { source, target } = await readMarianTokenizers(await openMarian(at(layout), "float32"));
    const sources = await source.encode(texts.map((text) => ({ text, slots: [] })));
    // A run of one character, such as "......", has equally likely cuts, and rounding picks among them.
    const hasRun = (text) => /(.)\1\1/.test(text.normalize("NFKC"));
    const labelled = (ids) => ids.map((own, at) => `${texts[at]}: ${hasRun(texts[at]) ? own.toSorted() : own}`);
    expect(labelled(sources.map(({ ids }) => ids))).toEqual(labelled(tokens.source));
    expect(labelled(await target.encode(texts))).toEqual(labelled(tokens.target.map((ids) => ids.slice(0, -1))));
  });
});

it.each(["opus", "untied", "separate"])("%s: int8 and beam search give what the model learnt", async (layout) => {
  const outputs = await translate(
    at(layout),
    learnt.map(([text]) => ({ text })),
  );
  expect(outputs).toEqual(learnt.map(([, english]) => english));
});

it("drops the source's Japanese pieces from the output in int8 only", async () => {
  const [small, whole] = await Promise.all(["int8", "float32"].map((precision) => openMarian(at("opus"), precision)));
  expect(whole.config.decoder.vocab_size).toBe(whole.config.encoder.vocab_size);
  expect(small.config.decoder.vocab_size).toBeLessThan(whole.config.decoder.vocab_size / 2);
});

it("forces words into a translation", async () => {
  const [output] = await translate(at("opus"), [{ text: "大阪に行きます。", forced: ["Inuyama", "Kobe"] }]);
  expect(output).toMatch(/Inuyama.*Kobe|Kobe.*Inuyama/);
});

it("places a glossary's name and keeps numbers and code, with the bundled tagger beside it", async () => {
  const glossary = [{ source: "犬山", target: "Inuyama", class: "place" }];
  const translator = await createTranslator({ model: at("opus"), glossary, threads: 1 });
  onTestFinished(translator.close);
  const [name, literals] = await translator.translate(["犬山に行きます。", "{player}は4217円を払った。"]);
  expect(name).toMatchObject({ text: "I am going to Inuyama.", names: [{ method: "swap" }] });
  expect(literals.text).toContain("{player}");
  expect(literals.text).toMatch(/4,?217/);
});

it("gets every glossary name out of a model that has never written its stand-in", async () => {
  const glossary = [
    { source: "犬山", target: "Inuyama", class: "place" },
    { source: "御手洗", target: "Mitarai", class: "surname" },
    { source: "星見亭", target: "Hoshimitei" },
  ];
  const translator = await createTranslator({ model: at("opus"), glossary, threads: 1 });
  onTestFinished(translator.close);
  const { text } = await translator.translate("御手洗さんは犬山の星見亭で昼ご飯を食べました。");
  for (const { target } of glossary) expect(text).toContain(target);
});

it("converts once, outside the model's folder, and again when a file changes", async () => {
  cpSync(at("opus"), at("changing"), { recursive: true });
  const [first, atOnce] = await Promise.all([1, 2].map(() => openMarian(at("changing"), "int8")));
  const { mtimeMs } = statSync(first.folder);
  expect([atOnce, await openMarian(at("changing"), "int8")]).toEqual([first, first]);
  expect(statSync(first.folder).mtimeMs).toBe(mtimeMs);
  expect(readdirSync(at("changing"))).toEqual(readdirSync(at("opus")));
  at("changing/generation_config.json", '{"max_length": 9}');
  expect((await openMarian(at("changing"), "int8")).config.max_length).toBe(9);
});

it("takes a hub name, and needs no network the second time", async () => {
  const requests = await startHub(at("hub"), { "owner/marian": at("pickles") });
  const [[text, english]] = learnt;
  expect(await translate("owner/marian", [{ text }])).toEqual([english]);
  requests.length = 0;
  expect(await translate("owner/marian", [{ text }])).toEqual([english]);
  expect(requests).toEqual([]);
});

it("exports a converted folder that opens on its own", () => {
  expect(koyu("export", at("exported"), "--model", at("zip")).status).toBe(0);
  const { stdout } = koyu("translate", "--model", at("exported"), "--names", "off", "--text", "大阪に行きます。");
  expect(stdout).toBe("I am going to Osaka.\n");
});

const half = (bytes) => bytes.subarray(0, bytes.length / 2);
it.each([
  ["pickles", "pytorch_model.bin", half, "pytorch_model.bin: is cut short"],
  ["zip", "pytorch_model.bin", half, "pytorch_model.bin: "],
  ["zip", "pytorch_model.bin", () => "version https://git-lfs", "pytorch_model.bin: not a PyTorch file"],
  ["opus", "source.spm", () => "", "source.spm: not a SentencePiece model"],
  ["opus", "target.spm", undefined, "target.spm: no such file"],
  ["opus", "vocab.json", () => '{"a": 99999}', "vocab.json: has the id 99999"],
  ["opus", "config.json", (json) => String(json).replace("swish", "mish"), "config.json: activation_function"],
  ["opus", "config.json", (json) => String(json).replace('"d_model": 32', '"d_model": 64'), "but config.json says"],
])("names the fault in %s/%s", async (layout, file, damage, message) => {
  cpSync(at(layout), at("damaged"), { recursive: true });
  onTestFinished(() => rmSync(at("damaged"), { recursive: true }));
  if (damage) at(`damaged/${file}`, damage(readFileSync(at(`damaged/${file}`))));
  else rmSync(at(`damaged/${file}`));
  await expect(openMarian(at("damaged"), "int8")).rejects.toMatchObject({
    name: "ModelError",
    message: expect.stringContaining(message),
  });
});
