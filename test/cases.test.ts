// Inputs of the kinds that other translators get wrong. Each case is run as it is, and then as others of its kind.
import { readFileSync } from "node:fs";
import { afterAll, describe, expect, it } from "vitest";
import { translateDocument } from "../src/documents/translate-document.ts";
import { parseGlossary } from "../src/glossary/read-glossary.ts";
import { createTranslator } from "../src/index.ts";
import { findWholeWords } from "../src/names/whole-words.ts";

const CASES = readFileSync("test/cases.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const translator = await createTranslator({ threads: 1 });
afterAll(() => translator.close());

const documentFor = ({ glossary }) =>
  translator.document({ glossary: glossary.map(([source, target]) => ({ source, target })) });

function check(text, { expect: counts, never = [] }) {
  for (const [words, count] of Object.entries(counts))
    expect(findWholeWords(text, words), `${words} in ${text}`).toHaveLength(count);
  for (const pattern of never)
    expect(text).not.toMatch(new RegExp(pattern.replace("(?i)", ""), pattern.startsWith("(?i)") ? "i" : ""));
  expect(text.replace(/https:\S+/, "")).not.toMatch(/[ぁ-ヺ\p{sc=Han}]/u);
}

/** For each rule, more of its kind. Each is what to replace in the case, and with what, by turns. */
// biome-ignore format: a table
const KINDS = {
  "a rare name stays the same throughout": ["月雫 燈璃 Shizuku Akari", "月雫 ヴェルニカ", "月雫 すず音"],
  "Latin text, digits and symbols pass through": ["live remix 2019 1987", "& + live acoustic"],
  "a one-kanji entry does not match inside words": ["光は観光バスで日光へ 学は大学で数学の授業へ 光 学", "光は観光バスで日光へ 明は明日、説明会へ 光 明"],
  "the longest entry wins, whatever the file order": ["高山 清水", "高山 石山"],
  "a katakana entry does not match inside a longer word": ["アイス カイロ アイ カイ", "アイス マスク アイ マス", "アイス ケンダマ アイ ケン"],
  "a name alone on a line": ["蓮見！ 蓮見……？", "蓮見！ 「蓮見」", "蓮見！ 蓮見", "蓮見 ルカ"],
  "several names in a list": ["、 ・", "柊 葵 楓 蓮 椿 凛", "柊、楓、椿 柊と楓と椿"],
  "the same word as a person and as an ordinary noun": ["桜は桜の木の下 林さんは林の中 桜 林 Sakura Hayashi", "桜は桜の木の下 泉さんは森の奥の泉の近く 桜 泉 Sakura Izumi"],
  "entries with brackets keep their own targets": ["[壱号] 【零式】 (株) (有)", "[壱号] 〈改〉型 (株)青葉 青葉(仮)"],
  "a drawn-out name keeps the rest of its line": ["ミナー ミナーー", "ミナー ミナァ", "ミナ ユキ"],
  "an entry applies at every occurrence": ["白鷺館 ルミナ", "の隣に の向かいに"],
  "a target with replacement-pattern characters stays literal": ["Cash$&Co $1Shop", "Cash$&Co A$$B$`C", "Cash$&Co (.*)+Mart"],
  "variables pass through": ["[count] %d", "[count] %1$s", "[count] {0}", "[count] $count", "[count] \\V[1]"],
  "template fields pass through": ["{{user}} #{user}", "{{city}} %CITY%", "{{user}} {{user.name}}"],
  "addresses pass through": ["https://example.com/a_b?x=1 www.example.org/#top", "info@ a.b+c@", "a_b?x=1 wiki/千と千尋", "a_b?x=1 wiki/A_(b)?q=%E7%8C%AB&r=2"],
  "repetition in the source does not run away": ["いやいやいやいや だめだめだめだめだめだめ", "ふぅ…… ああああああああ、", "無理だって 待って待って待って待って"],
  "neither of two sentences is dropped": ["健太。 健太！", "おはよう こんにちは", "健太。 健太？　"],
  "the clause after a comma is not dropped": ["向かっており 向かっていたが", "船 列車 眠って 遊んで"],
  "さん gives no gender": ["姉 妹", "さん 様", "私の姉です 先生です"],
  "half-width kana and full-width Latin match": ["ｶﾞﾝﾀﾞ カ\u3099ンタ\u3099", "ｶﾞﾝﾀﾞ ﾊﾟﾝﾀﾞｺ ガンダ パンダコ", "ＪＲ九州 JR九州 JR九州 ＪＲ九州"],
  "kanji outside the basic plane and variant forms": ["𠮷田 𡈽屋 髙橋 山﨑", "𠮷田さん 葛\u{e0100}西さん 𠮷田 葛西"],
  "numbers keep their value": ["三十二万四千 32万4000", "人口は三十二万四千人 値段は$5 324,000 $5", "人口は三十二万四千人 値段は￥3万 324,000 ¥30,000", "三十二万四千 ３２４，０００", "三十二万四千 一万五百 324,000 10,500", "三十二万四千 1.5万 324,000 15,000"],
};

/** All the replacements are made at once, in the text, the glossary and what is expected. */
function vary(original, replacements) {
  const words = replacements.split(" ");
  const to = new Map(words.flatMap((word, at) => (at % 2 ? [] : [[word, words[at + 1]]])));
  const pattern = new RegExp(
    [...to.keys()]
      .map((word) => word.replace(/[^\p{L}\d]/gu, (sign) => `\\u{${sign.codePointAt(0).toString(16)}}`))
      .join("|"),
    "gu",
  );
  const replace = (text) => text.replace(pattern, (word) => to.get(word));
  return {
    ...original,
    ja: replace(original.ja),
    glossary: original.glossary.map((entry) => entry.map(replace)).reverse(),
    expect: Object.fromEntries(Object.entries(original.expect).map(([word, count]) => [replace(word), count])),
  };
}

describe.each(CASES)("$rule", (original) => {
  it.each([original, ...KINDS[original.rule].map((replacements) => vary(original, replacements))])(
    "$ja",
    async (one) => {
      check((await documentFor(one).translate([one.ja]))[0].text, one);
    },
  );

  it("holds in a page, with a tag after any character", async () => {
    const characters = [...original.ja];
    const escaped = (part) => part.join("").replaceAll("&", "&amp;");
    const page = characters.map(
      (_, at) => `<p><b>${escaped(characters.slice(0, at + 1))}</b>${escaped(characters.slice(at + 1))}`,
    );
    const translated = await translateDocument(Buffer.from(page.join("")), "html", documentFor(original));
    const paragraphs = String(Buffer.from(translated)).split("<p>").slice(1);
    expect(paragraphs).toHaveLength(page.length);
    for (const paragraph of paragraphs) {
      expect(paragraph).toMatch(/^[^<]*<b>[^<]+<\/b>[^<]*$/);
      check(paragraph.replace(/<\/?b>/g, "").replaceAll("&amp;", "&"), original);
    }
  });
});

it("takes from the whole of ENAMDICT only what is used as a name", async () => {
  const filler = Array.from({ length: 10_000 }, (_, at) => `名${at}号 /(u) Name/`);
  const listed = [
    "私 [きさい] /(s) Kisai/",
    "ます /(f) Masu/",
    "眼鏡 [めがね] /(p) Megane/",
    "蓮見 [はすみ] /(s) Hassoumi/",
  ];
  const glossary = await parseGlossary(Buffer.from([...listed, ...filler].join("\n")), "enamdict");
  const translations = await translator.document({ glossary }).translate(["私は蓮見さんと話します。", "眼鏡"]);
  expect(translations.flatMap(({ names }) => names.map(({ target }) => target))).toEqual(["Hassoumi"]);
});
