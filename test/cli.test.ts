// The built command, run as a user would.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { expect, it } from "vitest";
import { scratchFolder } from "./support/files.ts";

const at = scratchFolder();
const MAIN = "dist/cli/main.js";
const koyu = (args, input = "") => spawnSync(process.execPath, [MAIN, ...args], { input, encoding: "utf8" });
const SENTENCE = "川のこちらが犬山市です。";

it("runs the README's example", () => {
  const result = koyu(["translate", "-g", "examples/names.csv", "--text", SENTENCE]);
  expect(result).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringMatching(/^[ -~]*Inuyama City[ -~]*\n$/),
  });
});

it("gives one line for each line, and lets a later glossary win", () => {
  const later = at("later.tsv", "犬山市\tDog Mountain");
  const { stdout } = koyu(["translate", "--json", "-g", "examples/names.csv", "-g", later], `${SENTENCE}\r\n\r\nplain`);
  expect(
    stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([{ source: SENTENCE, names: [{ target: "Dog Mountain" }] }, { text: "" }, { text: "plain" }]);
});

it("answers a line before its input ends", async () => {
  const child = spawn(process.execPath, [MAIN, "translate"]);
  child.stdin.write("猫が好きです。\n");
  expect(String(await once(child.stdout, "data"))).toMatch(/cats/);
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});

it("leaves an existing output as it was when the input is bad", () => {
  const output = at("kept.txt", "earlier work");
  const { status, stderr } = koyu(["translate", at("long.txt", `猫\n${"あ".repeat(1_000_001)}`), "-o", output]);
  expect([status, readFileSync(output, "utf8")]).toEqual([1, "earlier work"]);
  expect(stderr).toMatch(/long\.txt:2: a line holds at most 1,000,000/);
  expect(readdirSync(at()).filter((name) => name.includes("partial"))).toEqual([]);
});

it("scores a test set", () => {
  const pair = {
    ja: SENTENCE,
    en: "This side of the river is Inuyama City.",
    names: [{ ja: "犬山市", en: "Inuyama City" }],
  };
  const testSet = at("test.jsonl", JSON.stringify(pair));
  const scores = (...flags) => JSON.parse(koyu(["evaluate", testSet, "--json", ...flags]).stdout);
  expect(scores("--given-names", "--method", "swap")).toMatchObject({
    nameAccuracy: { score: 100 },
    swapRate: { score: 100 },
  });
  expect(scores("--translations", at("out.txt", pair.en)).bleu.score).toBeCloseTo(100);
});

it("drafts a glossary that a spreadsheet keeps as text and that -g reads back", () => {
  const text = at("story.txt", '=1+1と河野さんが言った。\n"河野さん"は星屑団に入った。\n');
  const draft = at("draft.tsv");
  koyu(["names", text, "-g", at("band.csv", "星屑団,=Stardust"), "-o", draft]);
  const rows = readFileSync(draft, "utf8")
    .trimEnd()
    .split("\n")
    .map((row) => row.split("\t"));
  expect(rows).toEqual([
    ["\ufeffja", "en", "class", "count", "alternatives", "example"],
    ["河野", "Kono", "person", "2", expect.stringContaining("Kawano"), "'=1+1と河野さんが言った。"],
    ["星屑団", "'=Stardust", expect.any(String), "1", "", '"""河野さん""は星屑団に入った。"'],
  ]);
  at("draft.tsv", readFileSync(draft, "utf8").replace("Kono", "Kawano"));
  expect(koyu(["translate", text, "-g", draft]).stdout).toMatch(/Kawano.*Kawano.*[^']=Stardust/s);
});

it("labels a corpus's names with classes, and leaves out pairs without one", () => {
  const corpus = at("corpus.tsv", "松本に着きました。\tI arrived in Matsumoto.\n猫が好きです。\tI like cats.\n");
  const classes = at("classes.csv", "寿司,sushi,food\nトム,Tom,given\n大阪,Osaka,place\n");
  const { stdout } = koyu(["label", corpus, "--classes", classes]);
  expect(JSON.parse(stdout)).toEqual({
    text: "松本に着きました。",
    entities: [{ name: "松本", span: [0, 2], type: "place" }],
  });
});

const expectOneLine = ({ status, stdout, stderr }, expectedStatus, cause) => {
  expect({ status, stdout, lines: stderr.trimEnd().split("\n") }).toEqual({
    status: expectedStatus,
    stdout: "",
    lines: [expect.stringContaining(cause)],
  });
};

it.each([
  [["translate", "absent.txt"], 1, "absent.txt: no such file"],
  [["translate", "src/io"], 1, "src/io: the folder holds no document"],
  [["translate", "-g", "absent.csv"], 1, "absent.csv: no such file"],
  [["translate", "-g", at("bad.csv", "犬山市,Inuyama\n松本城\n")], 1, "bad.csv:2: 松本城 has no translation"],
  [["translate", "--model", "./absent"], 1, "no such model folder"],
  [["translate", "--text", "猫", "-o", at("absent/out.txt")], 1, "out.txt: no such file"],
  [["translate", at("same.txt", "猫"), "-o", at("same.txt")], 2, "would overwrite an input"],
  [["translate", "--beam", "0"], 2, "--beam"],
  [["translate", "--names", "some"], 2, "Allowed choices"],
  [["train", at("bad.json", "{")], 1, "bad.json: "],
])("answers %j with one line", (args, status, cause) => expectOneLine(koyu(args), status, cause));

it.each([
  ["model.safetensors", (bytes) => bytes.subarray(0, bytes.length / 2), "cut short"],
  ["model.safetensors", (bytes) => bytes.fill(1, 5e6, 5e6 + 9), "checksum"],
  [
    "config.json",
    (bytes) => String(bytes).replace('"koyu_format_version": 1', '"koyu_format_version": 99'),
    "format version 1",
  ],
  [
    "config.json",
    (bytes) => String(bytes).replace(/"decoder_layers": \d+/, '"decoder_layers": 9'),
    "no float32 tensor",
  ],
  ["tokenizer.json", () => "{}", "tokenizer.json: "],
  ["shortlist.safetensors", () => "", "shortlist.safetensors: "],
])("names the cause when %s is corrupt", (file, damage, cause) => {
  cpSync("model", at("model"), { recursive: true });
  at(`model/${file}`, damage(readFileSync(`model/${file}`)));
  expectOneLine(koyu(["translate", "--model", at("model"), "--text", "猫"]), 1, cause);
});

it("keeps the bundled model under 50 MB", () => {
  expect(
    readdirSync("model", { recursive: true }).reduce((sum, file) => sum + statSync(`model/${file}`).size, 0),
  ).toBeLessThan(50e6);
});
