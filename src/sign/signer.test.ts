import fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import { writeLexicon } from "../../test/support/clips.ts";
import { scratchFolder } from "../../test/support/files.ts";
import { createTranslator } from "../translate/translator.ts";
import { readLexicon } from "./motion/lexicon.ts";
import { createSigner } from "./signer.ts";

const at = scratchFolder();
const translator = await createTranslator({ threads: 1 });
const signer = await createSigner({ translator });
afterAll(() => translator.close());

it.each([
  ["佐野さんは宮崎に行きました。", "サノ, ミヤザキ, 行く"],
  ["川のこちらが犬山市です。", "川, こちら, イヌヤマ, 市"],
  ["山田太郎さんと大野さんが来た。", "ヤマダ, タロウ, オオノ, 来る"],
  ["服部さんは京都に住む。", "ハットリ, キョウト, 住む"],
  ["ジョン・スミス氏が話した。", "ジョン, スミス, 話す"],
  ["中田（なかだ）さんが来た。中田さんは帰る。", "ナカダ, 来る, ナカダ, 帰る"],
  ["", ""],
])("signs %s as %s", async (text, glosses) => {
  expect(await signer.sign(text)).toMatchObject({ text: glosses, language: "signed-japanese" });
});

it("takes a name from the glossary, else from the lexicon's signs, else from its reading", async () => {
  const lexicon = await readLexicon(writeLexicon(at("lexicon"), ["山", "田1", "京都", "宮"]));
  const glossary = [
    { source: "宮崎", target: "宮 + 先" },
    { source: "佐野", target: "サノ" },
  ];
  const own = await createSigner({ translator, lexicon, glossary, notation: "spaces" });
  const { text, names, signs } = await own.sign("山田太郎さんと佐野さんは京都から宮崎に行く。");
  expect(text).toBe("山 田1 タロウ サノ 京都 宮 先 行く");
  expect(names.map(({ origin }) => origin)).toEqual(["reading", "glossary", "dictionary", "glossary"]);
  expect(signs.filter(({ fingerspelling }) => fingerspelling).map(({ gloss }) => gloss)).toEqual(["タロウ", "サノ"]);
});

it("places every name where it says, in any text", async () => {
  const piece = fc.constantFrom(
    "佐野さん",
    "宮崎",
    "ｽﾐｽ氏",
    "㈱",
    "は",
    "に行く",
    "。",
    "「",
    "」",
    "(さの)",
    "𠮷",
    " ",
    "\t",
    "１２",
    "\ud800",
    "雨が降り、".repeat(45),
  );
  const holds = async (pieces) => {
    const { source, text, names, signs } = await signer.sign(pieces.join(""));
    expect(signs.map(({ gloss }) => gloss).join(", ")).toBe(text);
    for (const name of names)
      expect([source.slice(...name.sourceSpan), text.slice(...name.targetSpan)]).toEqual([name.source, name.target]);
    expect(signs.filter(({ gloss }) => gloss === "降る")).toHaveLength(source.split("降り").length - 1);
  };
  await fc.assert(fc.asyncProperty(fc.array(piece, { maxLength: 8 }), holds), { numRuns: 40 });
});

it("refuses a model that writes English, a wrong option and work after closing", async () => {
  await expect(createSigner({ model: "model" })).rejects.toThrow("does not write glosses");
  await expect(createSigner({ method: "swap" })).rejects.toThrow("method");
  const closed = await createSigner({ translator });
  await closed.close();
  await expect(closed.sign("雨")).rejects.toThrow("closed");
});
