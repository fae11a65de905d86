// What becomes of a tagging, whichever tagger made it.
import { expect, it } from "vitest";
import { detectNames } from "./detect.ts";
import { readNameTable } from "./name-table.ts";

const table = await readNameTable();

/** The tagger is as sure as can be of what is in brackets, and of nothing else. */
function detect(marked, nameClass) {
  const [start, end] = [marked.indexOf("["), marked.indexOf("]") - 1];
  const evidence = {
    entities: start < 0 ? [] : [{ start, end, class: nameClass }],
    inName: (span) => Math.max(0, Math.min(end, span.end) - Math.max(start, span.start)) / (span.end - span.start),
  };
  return detectNames(marked.replace(/[[\]]/g, ""), evidence, [], table).map(({ spellings }) => spellings[0].text);
}

it.each([
  ["[尊]氏は京へ向かった。", "person", "Takauji"],
  ["[佐藤]氏は答えた。", "person", "Sato"],
  ["[白石麻]衣が来た。", "person", "Mai Shiraishi"],
  ["[菊池]たけしが来た。", "person", "Takeshi Kikuchi"],
  ["[伊勢]丹で買った。", "organization", "Isetan"],
  ["[只見]線に乗る。", "person", "Tadami Line"],
  ["ジョン・[スミ]スが来た。", "person", "John Smith"],
  ["サッカー・[ウルグアイ]代表が勝った。", "place", "Uruguay"],
  ["[大宰府]建設が始まった。", "place", "Dazaifu"],
  ["[源]氏物語を読む。", "person", "The Tale of Genji"],
  ["[山中]さんが来た。", "person", "Yamanaka"],
  ["[ほしさき君]が来た。", "person", "Hoshisaki"],
  ["[竹腰正武従五位下]", "person", "Masatake Takekoshi"],
  ["[ルパン]0世が来た。", "person", "Lupin"],
  ["名物のしもつかれを食べた。", "", "Shimotsukare"],
])("finds the whole name in %s", (marked, nameClass, expected) =>
  expect(detect(marked, nameClass)).toEqual([expected]),
);

it.each([
  "[良書]は友である。",
  "[大草原]には木がない。",
  "[ワタシ]は学生です。",
  "[キミ]は学生だね。",
  "[シロウト]の作品を見た。",
  "[拙者]が参る。",
  "[あした]は晴れる。",
  "このエレベーターは十人乗れる。",
  "その時本を読んでいた。",
  "馬の速くはしること。",
])("romanises no ordinary word in %s, even if the tagger is sure", (marked) => {
  for (const nameClass of ["person", "place"]) expect(detect(marked, nameClass)).toEqual([]);
});
