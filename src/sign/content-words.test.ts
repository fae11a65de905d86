import { expect, it } from "vitest";
import { loadAnalyser } from "./analyser.ts";
import { contentWords } from "./content-words.ts";

const analyse = await loadAnalyser();

it.each([
  ["周囲の状況を確認しています。", "周囲 状況 確認"],
  ["私はお寿司を食べたい。", "私 寿司 食べる たい"],
  ["今日は寒くないです。", "今日 寒い ない"],
  ["行きませんでした。", "行く ない"],
  ["一緒に行きませんか。", "一緒 行く か"],
  ["行きませんから。", "行く ない"],
  ["山の高さを測る。", "山 高い 測る"],
  ["本当?", "本当 か"],
  ["行かなければならない。", "行く なければならない"],
  ["雨かもしれません。", "雨 かもしれない"],
  ["ここに入ってはいけません。", "ここ 入る いけない"],
  ["走るな!", "走る いけない"],
  ["三百五十円を払ってください。", "三百五十 円 払う ください"],
  ["気温は-3.5度で、1,200人の50%が来た。", "気温 -3.5 度 1200 人 50 % 来る"],
  ["kleine Kinder essen Pizza.", "kleine Kinder essen Pizza"],
])("%s gives %s", (sentence, glosses) => expect(contentWords(sentence, [], analyse).join(" ")).toBe(glosses));

it("keeps names in their places, without their honorifics and particles", () => {
  const names = [
    { start: 0, end: 2 },
    { start: 5, end: 7 },
  ];
  expect(contentWords("佐野さんは宮崎が好きだ。", names, analyse)).toEqual([0, 1, "好き"]);
});
