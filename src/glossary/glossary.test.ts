import { expect, it } from "vitest";
import { fold } from "../japanese/fold.ts";
import { Glossary } from "./glossary.ts";

// Brackets mark what must match.
it.each([
  ["光", "《光》は観光バスで日光へ行き、星が光る。"],
  ["林", "《林》さんは森林と小林を見た。"],
  ["高山 高山寺", "《高山》さんは《高山寺》を訪ねた。"],
  ["京都", "東京都から《京都》府へ。"],
  ["田中", "山田中学校の《田中》部長。"],
  ["日光", "《日光》市で日光浴をした。"],
  ["蓮見", "《蓮見》学長と《蓮見》たち。"],
  ["アイ", "《アイ》はアイスとハワイアイランドが好き。"],
  ["ミナ", "《ミナー》、セミナーだよ。"],
  ["トヨタ", "《トヨタ》グループ"],
  ["あい", "《あい》ちゃんがあいさつした。"],
  ["さくら", "今日は《さくら》と遊ぶ。"],
  ["山田 太郎", "《山田》《太郎》です。"],
  ["白鷺館", "《白鷺館》の隣に《白鷺館》別館がある。"],
  ["ＪＲ ｶﾞﾝﾀﾞ", "《ガンダ》は《JR》とJRAで働く。"],
  ["𠮷田 (株)青葉", "《𠮷田》さんの《(株)青葉》"],
  ["ボブ・ディラン", "《ボブディラン》と《ボブ ディラン》"],
  ["大阪城 城北公園通", "大阪《城北公園通》"],
])("matches %s in %s", (terms, marked) => {
  const glossary = new Glossary(terms.split(" ").map((source) => ({ source, target: "x" })));
  let text = fold(marked.replace(/[《》]/g, ""));
  for (const { start, end } of glossary.match(text).reverse())
    text = `${text.slice(0, start)}《${text.slice(start, end)}》${text.slice(end)}`;
  expect(text).toBe(marked);
});

it("lets the later of two entries win", () => {
  const glossary = new Glossary(["Kanda", "Ganda"].map((target) => ({ source: "神田", target })));
  expect(glossary.match("神田へ")[0].entry.target).toBe("Ganda");
});
