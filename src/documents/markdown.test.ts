import { expect, it } from "vitest";
import { reversing, translatorOn } from "../../test/support/word-engines.ts";

const { text } = await translatorOn(reversing, { 星屑団: "*Star|dust_ [1]", 一番館: "1. Hall" });

it.each([
  ["headings", "## ねこ ##\n\nいぬ {#a}\n===", "## cat ##\n\ndog {#a}\n==="],
  ["lists and tasks", "1. ねこ\n   - [x] いぬ", "1. cat\n   - [x] dog"],
  ["a wrapped quotation", "> ねこ\n> といぬ。\n> とり。", "> dog cat.\n> bird."],
  ["a line with no Japanese", "ねこ\n2 * 3 [a] &amp; *b*\nいぬ", "cat\n2 * 3 [a] &amp; *b*\ndog"],
  ["a hard break", "ねこ  \nいぬ\\\nとり", "cat  \ndog\\\nbird"],
  ["emphasis", "*ねこ*と~~いぬ~~と***とり***", "***bird*** ~~dog~~ *cat*"],
  ["bold beside Japanese brackets", "いぬ**「ねこ」**とり", "bird **cat** dog"],
  ["a link", '[ねこ](http://a/ねこ "いぬ")のとり', 'bird [cat](http://a/ねこ "いぬ")'],
  ["a link found by its words", "[ねこ]といぬ\n\n[ねこ]: /a", "dog [cat][ねこ]\n\n[ねこ]: /a"],
  ["code, images and mathematics", "`ねこ`と![いぬ](a)と$x_1$のとり", "bird $x_1$ ![いぬ](a) `ねこ`"],
  [
    "bare addresses",
    "https://a.jp/b_c_のねこ https://a.jp/wiki/東京駅",
    "https://a.jp/wiki/東京駅 cat https://a.jp/b_c_",
  ],
  ["a table", "| ねこ | 星屑団 |\n|-|-|\n| 1 | いぬ |", "| cat | \\*Star\\|dust\\_ \\[1\\] |\n|-|-|\n| 1 | dog |"],
  ["a target that would begin a list", "一番館", "1\\. Hall"],
  ["footnotes", "ねこ[^1]。\n\n[^1]: いぬ\n[^2]: とり", "cat[^1].\n\n[^1]: dog\n[^2]: bird"],
  ["inline HTML", '<u>ねこ</u>と<span translate="no">いぬ</span>', '<span translate="no">いぬ</span> <u>cat</u>'],
  ["ruby in capitals", "<RUBY>ねこ<RT>いぬ</RT></RUBY>ととり", "bird cat"],
  ["a block of HTML", "a\n\n<div>\n<b>ねこ</b>といぬ\n</div>", "a\n\n<div>\ndog <b>cat</b>\n</div>"],
  ["a block of HTML in a quotation", "> <div>\n> ねこ\n> いぬ\n> </div>", "> <div>\n> dog cat\n> </div>"],
  ["an alert", "> [!NOTE]\n> ねこ", "> [!NOTE]\n> cat"],
])("Markdown: %s", async (_, source, expected) => expect(await text(source, "md")).toBe(expected));

it.each([
  "---\ntitle: ねこ\n---\n",
  "    ねこ",
  "~~~\nねこ\n~~~",
  "<!-- ねこ -->",
  "$$\nx = \\text{ねこ}\n$$",
  "<https://a/ねこ>",
])("leaves %j alone", async (source) => expect(await text(source, "md")).toBe(source));
