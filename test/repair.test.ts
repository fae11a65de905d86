// Repairing and checking, on the bundled models.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { createTranslator, LimitError, UsageError } from "../src/index.ts";
import { check } from "../src/repair/check.ts";
import { repair } from "../src/repair/repair.ts";
import { scratchFolder } from "./support/files.ts";

const at = scratchFolder();
const glossary = Object.entries({
  犬山市: "Inuyama City",
  蓮見: "Hasumi",
  神戸: "Kobe",
  青葉社: "Aoba Inc.",
  朴葉味噌: "hoba miso",
}).map(([source, target]) => ({ source, target }));
const translator = await createTranslator({ threads: 1 });
afterAll(() => translator.close());
const repaired = async (source, translation, own = glossary) =>
  (await repair(translator.document({ glossary: own }), [{ source, translation }]))[0];
const faultsOf = (...rows) =>
  check(
    translator.document({ glossary }),
    rows.map(([source, translation]) => ({ source, translation })),
  );

describe("repair", () => {
  it.each([
    ["蓮見さんは神戸に行きました。", "Hasumy went to Kōbe.", "Hasumi went to Kobe."],
    ["蓮見さんの猫です。", "It is  Hasumy's cat.", "It is  Hasumi's cat."],
    ["犬山市に行きました。", "I went to Inuyamma City.", "I went to Inuyama City."],
    ["犬山市に行きました。", "I went to <b>Inuyama city</b>.", "I went to <b>Inuyama City</b>."],
    ["蓮見さんが来ました。", "“Hasumy\u00a0came.”", "“Hasumi\u00a0came.”"],
    ["犬山市に行きました。", "I went to Inuyama\u00a0City.", "I went to Inuyama\u00a0City."],
    ["蓮見さんに会いました。", "I met 蓮見.", "I met Hasumi."],
    ["私は青葉社で働いています。", "I work at Aoba, Inc.", "I work at Aoba Inc."],
    ["神戸に行きました。", "I WENT TO KOUBE.", "I WENT TO KOBE."],
    ["蓮見さんが来た。蓮見さんは笑った。", "Hasumi came. Hasumy laughed.", "Hasumi came. Hasumi laughed."],
    ["神戸のサイトです。", "The Koube site is https://example.com/Koube", "The Kobe site is https://example.com/Koube"],
  ])("mends %s %s", async (source, translation, expected) => {
    expect((await repaired(source, translation)).text).toBe(expected);
  });

  it("says what it did to each name", async () => {
    expect((await repaired("蓮見さんは神戸に行きました。", "Hasumy went to Kobe.")).names).toMatchObject([
      { source: "蓮見", sourceSpan: [0, 2], target: "Hasumi", targetSpan: [0, 6], status: "replaced", found: "Hasumy" },
      { source: "神戸", target: "Kobe", targetSpan: [15, 19], status: "right", origin: "glossary" },
    ]);
  });

  it("leaves a line that dropped the name, and reports it", async () => {
    expect(await repaired("蓮見さんは猫が好きです。", "I like cats.")).toMatchObject({
      text: "I like cats.",
      names: [{ targetSpan: null, status: expect.stringMatching(/missing|unsure/) }],
    });
  });

  it.each([
    ["山田太郎さんは神戸に行きました。", "YAMADA Tarou went to Kōbe."],
    ["新橋で藤井さんに会った。", "I met Mr. Huzii at Shimbashi."],
    ["富士山に登りました。", "I climbed Mt. Fuji."],
    ["清水寺に行きました。", "I went to Kiyomizudera."],
    ["山崎さんが来ました。", "Yamasaki came."],
    ["自民党が勝った。", "The LDP won."],
  ])("without a glossary, leaves %s %s", async (source, translation) => {
    expect((await repaired(source, translation, [])).text).toBe(translation);
  });

  it("keeps a glossary term that opens a sentence with a capital", async () => {
    expect((await repaired("朴葉味噌はおいしい。", "Hoba miso is good.")).names).toMatchObject([{ status: "right" }]);
  });

  it("mends every sentence of a line that is far longer than the model reads", async () => {
    const days = Array.from({ length: 60 }, (_, index) => 100 + index);
    const source = days.map((day) => `${day}日目は雨でした。蓮見さんは家で本を読みました。`).join("");
    const english = (name) => days.map((day) => `It rained on day ${day}. ${name} read a book at home.`).join(" ");
    expect((await repaired(source, english("Hasumy"))).text).toBe(english("Hasumi"));
  });

  it("changes nothing but the spans that it reports, on any pair", async () => {
    const lines = (words) => fc.string({ unit: fc.constantFrom(...words), maxLength: 10 });
    const pairs = fc.record({
      source: lines(["蓮見", "神戸", "犬山市", "山田さん", "は", "と", "。", "行く", "{x}", "\ud800"]),
      translation: lines(["Hasumy", "Kōbe", "City", " ", " ", "the ", ".", "😊", "{x}", "<slot1>", "\ud800"]),
    });
    const given = fc.sample(pairs, 60);
    for (const [index, { text, names }] of (await repair(translator.document({ glossary }), given)).entries()) {
      const edits = names
        .filter(({ status }) => status === "replaced")
        .sort((a, b) => b.targetSpan[0] - a.targetSpan[0]);
      const undone = edits.reduce(
        (line, { targetSpan: [start, end], found }) => line.slice(0, start) + found + line.slice(end),
        text,
      );
      expect(undone).toBe(given[index].translation);
      for (const { target, targetSpan } of names) if (targetSpan) expect(text.slice(...targetSpan)).toBe(target);
    }
  });

  it("throws typed errors", async () => {
    await expect(repair(translator.document(), ["猫"])).rejects.toBeInstanceOf(UsageError);
    await expect(repaired("猫", "a".repeat(1_000_001))).rejects.toBeInstanceOf(LimitError);
  });
});

describe("check", () => {
  it.each([
    ["missed-name", "神戸に行きました。", "I went to Kōbe."],
    ["missed-name", "蓮見さんは猫が好きです。", "I like cats."],
    ["number", "人口は三十二万四千人です。", "The population is 32,400."],
    ["number", "りんごを3個買った。", "I bought five apples."],
    ["number", "1億2000万円かかった。", "It cost 1.2 billion yen."],
    ["variable", "{name}が来た。", "{nom} came."],
    ["japanese", "猫が好きです。", "I like 猫."],
    ["repetition", "猫が好きです。", "I like cats, I like cats."],
    ["empty", "猫が好きです。", " "],
  ])("finds %s in %s %s", async (kind, source, translation) => {
    expect(await faultsOf(["", ""], [source, translation])).toMatchObject([{ line: 2, kind }]);
  });

  it("finds nothing in good translations", async () => {
    const rows = [
      ["蓮見さんは神戸に住み、蓮見さんは猫が好きだ。", "Hasumi lives in Kobe and likes cats."],
      ["平成30年4月に25人が来た。", "Twenty-five people came in April 2018."],
      ["神戸に行きました。", "I WENT TO KOBE."],
      ["20〜30万円かかる。", "It costs 200,000 to 300,000 yen."],
      ["14時30分に二人で会う。", "We meet at half past two."],
      ["1億2000万円かかった。", "It cost ¥120,000,000."],
      ["いやいやいや、無理だ。", "No, no, no, I can't."],
      ["犬山市と富士山に行った。", "I went to Inuyama City and Mount Fuji."],
      ["富士山は高い。", "Mt. Fuji is high."],
      ["山田太郎さんが来た。", "Taro Yamada came."],
      ["山田太郎さんが帰った。", "Yamada Taro left."],
    ];
    expect(await faultsOf(...rows)).toEqual([]);
  });

  it("finds a name that is spelt in two ways", async () => {
    expect(await faultsOf(["佐藤さんが来た。", "Sato came."], ["佐藤さんが帰った。", "Satou left."])).toEqual([
      { line: 2, kind: "inconsistent-name", message: '佐藤 is "Satou" here, but "Sato" in line 1' },
    ]);
  });
});

describe("the commands", () => {
  const koyu = (args, input = "") =>
    spawnSync(process.execPath, ["dist/cli/main.js", ...args, "-g", "examples/names.csv", "--threads", "1"], {
      input,
      encoding: "utf8",
    });
  const source = at("ja.txt", "犬山市に行きました。\r\n\r\n猫です。\r\n\r\n");
  const wrong = "I went to Inuyamma City.\n\nIt is a cat.\n";

  it("check fails a translation, and passes it once it is repaired", () => {
    const failed = koyu(["check", source, "-", "--json"], wrong);
    expect([failed.status, JSON.parse(failed.stdout)]).toMatchObject([1, { line: 1, kind: "missed-name" }]);
    expect(koyu(["repair", source, at("en.txt", wrong), "-o", at("fixed.txt")]).status).toBe(0);
    expect(readFileSync(at("fixed.txt"), "utf8")).toBe(wrong.replace("mm", "m"));
    expect(koyu(["check", source, at("fixed.txt")])).toMatchObject({ status: 0, stdout: "", stderr: "" });
  });

  it("refuses files whose lines don't match", () => {
    expect(koyu(["repair", source, at("short.txt", "One line.\n")])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^koyu: .*short\.txt: has 1 line, but .*ja\.txt has 4\n$/),
    });
  });
});
