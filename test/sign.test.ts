// From a corpus to a gloss model to motion, through the built command. The corpus is a toy, and no sign language.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { TargetTokenizer } from "../src/models/target-tokenizer.ts";
import { readWithPoseFormat, writeLexicon } from "./support/clips.ts";
import { scratchFolder } from "./support/files.ts";

const at = scratchFolder();
const koyu = (...args) =>
  spawnSync(process.execPath, ["dist/cli/main.js", ...args, "--threads", "1"], { encoding: "utf8", input: "" });

const PLACES = { 東京: "東京", 宮崎: "宮, 先", 大阪: "大阪", 長野: "長い, 野", 京都: "京都" };
const SENTENCES = {
  "*に行く。": "N, *, 場所, 行く1, p t 3",
  "明日は*で雨が降る。": "明日, *, 周辺, 雨, N",
  "*が好きだ。": "好き, *, 場所, [頭を下げる]",
  "*": "*",
};
const rows = Object.entries(PLACES).flatMap(([ja, gloss]) =>
  Object.entries(SENTENCES).map(([text, signs]) => ({
    ja: text.replace("*", ja),
    gloss: signs.replace("*", gloss),
    names: [{ ja, gloss, class: "地名" }],
  })),
);
const asLines = (list) => list.map((row) => JSON.stringify(row)).join("\n");
at("dev.jsonl", asLines(rows));
const repeated = (word, times) => Array(times).fill({ ja: `${word}だ。`, gloss: `${word}, N` });
// Each of these names is there twice, and so is learnt as OOV.
const rare = [
  ["犬山", "犬山"],
  ["犬山に行く。", "N, 犬山, 場所, 行く1, pt3"],
  ["札幌", "札幌"],
  ["明日は札幌で雨が降る。", "明日, 札幌, 周辺, 雨, N"],
].map(([ja, gloss]) => ({ ja, gloss }));
at("train.jsonl", asLines([...rows, ...rare, ...repeated("虹", 2), ...repeated("風", 3)]));
at("names.csv", "犬山,犬 山");

function train(output, fields) {
  const encoder = { layers: 1, width: 32, heads: 2, feedForward: 64 };
  const config = {
    output,
    target: "gloss",
    model: { encoder, sourceVocabulary: 300, decoderLayers: 1, decoderHeads: 2, decoderFeedForward: 64 },
    train: [{ path: "train.jsonl" }],
    dev: "dev.jsonl",
    learningRate: { encoder: 0.005, decoder: 0.005 },
    dropout: 0,
    batchesPerStep: 1,
    batchTokens: 200,
    ...fields,
  };
  return koyu("train", at(`${output}.json`, JSON.stringify(config)));
}

beforeAll(() => expect(train("align", { steps: 250 }).stdout).toContain("dev BLEU 100.00"));

it("keeps the glosses that the corpus has three times, and writes OOV for the rest", () => {
  const { pieces } = new TargetTokenizer(readFileSync(at("align/best/target-tokenizer.json"), "utf8"));
  expect(pieces).toEqual(expect.arrayContaining(["▁pt3", "▁[頭を下げる]", "▁行く1", "▁風"]));
  expect(pieces).not.toContain("▁虹");
  expect(koyu("sign", "--model", at("align/best"), "--text", "虹だ。")).toMatchObject({
    stdout: "OOV, N\n",
    stderr: expect.stringContaining("1 of the glosses are OOV"),
  });
});

it("replaces names after translation, and leaves their class and range signs", () => {
  const text = "犬山に行く。\n明日は札幌で雨が降る。\n\n東京に行く。";
  const { stdout, stderr } = koyu("sign", "--model", at("align/best"), "-g", at("names.csv"), "--text", text);
  expect(stderr).toBe("");
  expect(stdout.split("\n")).toEqual([
    "N, 犬, 山, 場所, 行く1, pt3",
    "明日, サッポロ, 周辺, 雨, N",
    "",
    "N, 東京, 場所, 行く1, pt3",
    "",
  ]);
});

it("scores a model with each dictionary, and its spans", () => {
  const { plain, perSentence, general, spans } = JSON.parse(
    koyu("sign", "--model", at("align/best"), "--test", at("dev.jsonl"), "--json").stdout,
  );
  expect([plain.score, perSentence.score, spans.exact.score].map(Math.round)).toEqual([100, 100, 100]);
  // The general dictionary fingerspells 宮崎 and 長野.
  expect(general.score).toBeLessThan(80);
});

it("trains and fills placeholders", () => {
  expect(train("placeholder", { steps: 150, method: "placeholder" }).status).toBe(0);
  const sign = (model) =>
    koyu(
      "sign",
      "--model",
      at(`${model}/best`),
      "--method",
      "placeholder",
      "-g",
      at("names.csv"),
      "--text",
      "犬山に行く。",
    );
  expect(sign("placeholder").stdout).toBe("N, 犬, 山, 場所, 行く1, pt3\n");
  expect(sign("align").stderr).toContain("was not trained with");
});

it("scores each epoch of each seed, and keeps the best of all", () => {
  const { stdout, stderr } = train("seeds", { epochs: 2, seeds: 2 });
  const scores = Array.from(stderr.matchAll(/of seed (\d): dev BLEU ([\d.]+)/g), ([, seed, score]) => ({
    seed,
    score: Number(score),
  }));
  expect(scores.map(({ seed }) => seed)).toEqual(["1", "1", "2", "2"]);
  const [, score, seed] = /BLEU ([\d.]+) at step \d+ of seed (\d)/.exec(stdout);
  expect(Number(score)).toBe(Math.max(...scores.map((run) => run.score)));
  const weights = (folder) => readFileSync(at(`seeds/${folder}/model.safetensors`));
  expect(weights("best").equals(weights(`seed-${seed}/best`))).toBe(true);
  expect(weights("seed-1/best").equals(weights("seed-2/best"))).toBe(false);
});

it("gives Signed Japanese and its motion, and reports what it spelt and what it can't show", () => {
  writeLexicon(at("lexicon"), ["雨", "サ", "ノ"]);
  const { status, stdout, stderr } = koyu(
    "sign",
    "--lexicon",
    at("lexicon"),
    "-o",
    at("out.pose"),
    "--text",
    "佐野さんは雨が好きだ。",
  );
  expect([status, stdout]).toEqual([0, "サノ, 雨, 好き\n"]);
  expect(stderr).toMatch(
    /Signed Japanese.*not Japanese Sign Language.*\n.*fingerspelled.*サノ\n.*好き can't be shown.*ス キ\n$/,
  );
  expect(
    koyu("sign", "--from-gloss", "--lexicon", at("lexicon"), "-o", at("again.pose"), "--text", "サノ 雨").status,
  ).toBe(0);
  expect(readFileSync(at("again.pose")).equals(readFileSync(at("out.pose")))).toBe(true);
  expect(readWithPoseFormat(readFileSync(at("out.pose"))).body._frames).toBeGreaterThan(60);
});

it.each([
  [["-o", at("none.pose"), "--text", "雨"], 2, "needs a --lexicon"],
  [["--test", at("dev.jsonl")], 2, "name one with --model"],
  [["--lexicon", at("absent"), "--text", "雨"], 1, "index.csv: no such file"],
  [
    ["--lexicon", writeLexicon(at("small"), ["雨"]), "-o", at("none.pose"), "--from-gloss", "--text", "風"],
    1,
    "no sign to show",
  ],
  [["--rules", at("rules.json", '{"classes": []}'), "--text", "雨"], 1, "rules.json: Unrecognized key"],
])("refuses %j", (args, status, cause) => {
  expect(koyu("sign", ...args)).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(cause) });
  expect(existsSync(at("none.pose"))).toBe(false);
});
