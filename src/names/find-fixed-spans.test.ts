import fc from "fast-check";
import { expect, it } from "vitest";
import { findFixedSpans } from "./find-fixed-spans.ts";

const targets = (text) => findFixedSpans(text, []).map(({ target }) => target);

it.each([
  ["人口は三十二万四千人", ["324,000"]],
  ["1億2000万円", ["120 million"]],
  ["1億2,345万6,789円", ["123,456,789"]],
  ["1.5万人と3千円", ["15,000", "3,000"]],
  ["百万円", ["1 million"]],
  ["一千万人", ["10 million"]],
  ["9999兆9999億9999万9999円", ["9,999,999,999,999,999"]],
  ["二〇二四年と千九百八十年と2019年", ["2024", "1980", "2019"]],
  ["3000円の1203号室", ["3,000", "1203"]],
  ["2006ワールドカップは2000ドル", ["2006", "2,000"]],
  ["3.50ドルと0.5%", ["3.50", "0.5"]],
  ["平成30年と令和元年", ["2018", "2019"]],
  ["慶長5年(1600年)と同15年(1610年)", ["1600", "1610"]],
  ["昭和30年代と平成十年代", ["Showa 30", "Heisei 10"]],
  ["JST11時20分とPM3時30分", ["JST", "11:20", "PM", "3:30"]],
  ["14時06分と七時十五分と15時", ["14:06", "7:15", "15:00"]],
  ["気温は-5度、損益は−1.5億円、マイナス三度", ["-5", "-150 million", "-3"]],
  ["15日-20日", ["15", "20"]],
  ["20〜30万円と3-5億人と5000〜1万円", ["200,000", "300,000", "300 million", "500 million", "5000", "10,000"]],
  ["4/20時点で", ["4/20"]],
  ["1.5-2倍", ["1.5"]],
  ["24時間", ["24"]],
  ["電話は03-1234-5678です", ["03-1234-5678"]],
  ["25kmの道", ["25"]],
  ["三人で3月に十分休む", []],
  ["八百屋の五十嵐さんは千葉の四万十川で万歳した", []],
  ["数百人と何千円と二、三十人と二三日", []],
  ["万一、千代田区で百合と七五三", []],
  [
    "詳しくは https://example.com/a_b?x=1 か info@example.com まで。",
    ["https://example.com/a_b?x=1", "info@example.com"],
  ],
  ["(https://example.com/a)を見て", ["https://example.com/a"]],
  ["{{user}}さんが[count]個と%1$sと%dと{0}", ["{{user}}", "[count]", "%1$s", "%d", "{0}"]],
  ["夜 (live) & 2019", ["live", "&", "2019"]],
  ["iPhone 15 Proを2台", ["iPhone 15 Pro"]],
  ["これは서울と👨‍👩‍👧です", ["서울", "👨‍👩‍👧"]],
])("finds in %s: %j", (text, expected) => expect(targets(text)).toEqual(expected));

function inKanji(amount: number) {
  const groupOf = (value) =>
    [...String(value).padStart(4, "0")]
      .map((digit, place) =>
        digit === "0"
          ? ""
          : (digit === "1" && place < 3 ? "" : "〇一二三四五六七八九"[digit]) + ["千", "百", "十", ""][place],
      )
      .join("");
  const groups = ["兆", "億", "万", ""].map((unit, index) => [
    Math.floor(amount / 10 ** (12 - 4 * index)) % 10_000,
    unit,
  ]);
  return groups.map(([value, unit]) => (value ? groupOf(value) + unit : "")).join("");
}

it("keeps the value of any amount in kanji", () => {
  const amount = fc
    .tuple(fc.integer({ min: 13, max: 9_999_999 }), fc.nat(8))
    .map(([digits, zeros]) => digits * 10 ** zeros);
  fc.assert(
    fc.property(amount, (value) => {
      const [digits, power] = targets(`代金は${inKanji(value)}円です`)[0]
        .replaceAll(",", "")
        .split(" ");
      expect(Number(`${digits}e${{ million: 6, billion: 9, trillion: 12 }[power] ?? 0}`)).toBe(value);
    }),
    { numRuns: 1000 },
  );
});
