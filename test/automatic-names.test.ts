// Names without a glossary, on the bundled tagger and table.
import { afterAll, expect, it } from "vitest";
import { createTranslator } from "../src/index.ts";

const translator = await createTranslator({ threads: 1 });
afterAll(translator.close);
const targets = ({ names }) => names.map(({ target }) => target);

it.each([
  ["岐阜でおもしろい場所はどこですか？", ["Gifu"]],
  ["あと二三分で一夜城に着きます", ["Ichiya Castle"]],
  ["明日は一夜城を見に行きます。", ["Ichiya Castle"]],
  ["東雲（とううん）さんが笑った。", ["Toun"]],
  ["お医者（いしゃ）さんが笑った。", []],
  ["満月寺", ["Mangetsu-ji Temple"]],
  ["地元神社の祭りで巨大城の模型を見た。", []],
  ["川のこちらが犬山市です。", ["Inuyama City"]],
  ["何回か行きました。朴葉味噌か肉の料理がおいしかった。", ["Hoba miso"]],
  ["林さんは裏の林を歩いた。", ["Hayashi"]],
  ["山田花子さんが{{city}}から松本市に着いた。", ["Hanako Yamada", "Matsumoto City"]],
  ["ロバート・F・ケネディはジャン=ポール・サルトルに会った。", ["Robert F. Kennedy", "Jean-Paul Sartre"]],
  ["いとこと一緒にジャムタルトを作った。", []],
  ["宇治、三重の茶が有名だ。", ["Uji", "Mie"]],
  ["王子製紙の工場を見学した。", ["Oji Paper"]],
  ["森の中で桜の花が光を浴びている。", []],
  ["最寄り駅から市民病院まで歩きます。", []],
])("finds in %s: %j", async (source, expected) => {
  const translation = await translator.translate(source);
  expect(targets(translation)).toEqual(expected);
  for (const { target, targetSpan } of translation.names) expect(translation.text.slice(...targetSpan)).toBe(target);
});

it.each([
  ["平成30年4月に25人が来た。", "2018"],
  ["令和2年7月、熊本県で川が氾濫した。", "2020"],
  ["昭和三十九年に東京で開かれた。", "1964"],
  ["マイナス15度の朝だった。", "-15"],
])("takes no name out of the number in %s", async (source, number) => {
  expect((await translator.translate(source)).text).toContain(number);
});

it.each([
  ["ジンバブエはキングストンでアイルランドと引き分けた。", [/Zimbabwe/, /Ireland|Irish/]],
  ["オーストリア警察は、地下室の状況は過酷だと伝えた。", [/Austria/]],
  ["彼はフランスの映画が好きです。", [/French/]],
  ["日本酒を飲みながら日本語を話した。", [/sake/, /Japanese/]],
])("inflects the countries of %s, and loses none", async (source, patterns) => {
  const { text, names } = await translator.translate(source);
  for (const pattern of patterns) expect(text).toMatch(pattern);
  for (const { target, targetSpan } of names) expect(text.slice(...targetSpan)).toBe(target);
});

it("follows a reading that the text gives, before and after it", async () => {
  const translations = await translator.translate([
    "河野さんが来た。",
    "河野（かわの）さんは先生です。",
    "河野さんが帰った。",
  ]);
  expect(translations.map(targets)).toEqual([["Kawano"], ["Kawano"], ["Kawano"]]);
  expect(translations[1].names[0]).toMatchObject({ source: "河野", origin: "reading" });
  expect(targets(await translator.translate("河野さんが来た。"))).toEqual(["Kono"]);
});

it("spells a surname as its full name did, also in a later call", async () => {
  const document = translator.document();
  expect(targets((await document.translate(["菅義偉氏が会見した。"]))[0])).toEqual(["Yoshihide Suga"]);
  expect(targets((await document.translate(["菅氏は質問に答えた。"]))[0])).toEqual(["Suga"]);
});

it("applies a glossary's ordinary word only as a name, and its other terms always", async () => {
  const glossary = Object.entries({ 林: "Hayashi", 勇者: "Hero", 寿司: "sushi" }).map(([source, target]) => ({
    source,
    target,
  }));
  const own = await createTranslator({ glossary, names: "glossary", threads: 1 });
  const translations = await own
    .translate(["林さんが松本に来た。", "裏の林で遊んだ。", "勇者は寿司を食べた。"])
    .finally(own.close);
  expect(translations.map(targets)).toEqual([["Hayashi"], [], ["Hero", "sushi"]]);
});

it("swaps in a user's own well-known names", async () => {
  const classes = [{ source: "パリ", target: "Paris", class: "Space Port" }];
  const own = await createTranslator({
    glossary: [{ source: "天衣", target: "Tenne", class: "space port" }],
    classes,
    method: "swap",
    threads: 1,
  });
  const { names } = await own.translate("明日、天衣に行きます。").finally(own.close);
  expect(names).toMatchObject([{ target: "Tenne", class: "space_port", method: "swap" }]);
});
