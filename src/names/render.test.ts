import { brotliDecompressSync } from "node:zlib";
import fc from "fast-check";
import { expect, it } from "vitest";
import { encodeNameTable, NameTable, readNameTable } from "./name-table.ts";
import { renderSpan } from "./render.ts";

const table = await readNameTable();

// biome-ignore format: a table
const EXPECTED = {
  person: {
    山田太郎: "Taro Yamada", 井上: "Inoue", 松浦: "Matsuura", 髙橋: "Takahashi", 𠮷田: "Yoshida", 田中さくら: "Sakura Tanaka",
    "ジョン・スミス": "John Smith", 後醍醐天皇: "Emperor Go-Daigo",
  },
  place: {
    犬山市: "Inuyama City", 東京: "Tokyo", 東京都新宿区: "Tokyo + Shinjuku Ward", 富士山: "Mount Fuji", 信濃川: "Shinano River",
    品川: "Shinagawa", 有楽町: "Yurakucho", 四日市: "Yokkaichi", 北京: "Beijing", ロサンゼルス: "Los Angeles", 九州地方: "Kyushu", 日本: "",
  },
  facility: { 一夜城: "Ichiya Castle", 清水寺: "Kiyomizu-dera Temple", 草津温泉: "Kusatsu Onsen", 市民病院: "" },
  organization: { トヨタ: "Toyota", 佐賀県警: "Saga Prefectural Police", 佐賀支店: "Saga", 市民相談窓口: "" },
  food: { 信州そば: "Shinshu soba", きのこ鍋: "" },
};

it.each(
  Object.entries(EXPECTED).flatMap(([nameClass, names]) => Object.entries(names).map((pair) => [nameClass, ...pair])),
)("spells the %s %s as '%s'", (nameClass, span, expected) =>
  expect(
    renderSpan(table, span, nameClass)
      .map(({ spellings }) => spellings[0].text)
      .join(" + "),
  ).toBe(expected),
);

it("gives Latin spellings of disjoint parts for any span", () => {
  const span = fc.string({
    unit: fc.constantFrom(..."山田鬱龘𠮷々ヶ〆のさゐっアヴーッンヰ・= 市寺A1"),
    minLength: 1,
    maxLength: 8,
  });
  fc.assert(
    fc.property(span, fc.constantFrom(...Object.keys(EXPECTED)), (text, nameClass) => {
      let reached = 0;
      for (const { start, end, spellings } of renderSpan(table, text, nameClass)) {
        expect([start >= reached, end > start]).toEqual([true, true]);
        for (const spelling of spellings) expect(spelling.text).toMatch(/^\p{Lu}[ -\u024f]*$/u);
        reached = end;
      }
    }),
    { numRuns: 2000 },
  );
});

it("finds in a table exactly the surfaces that were put in", () => {
  const word = fc.string({ unit: fc.constantFrom(..."山川ア𩸽"), minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.uniqueArray(word), word, (surfaces, query) => {
      const entries = new Map(surfaces.map((surface, cost) => [surface, [{ kind: "place", cost, value: "x" }]]));
      const small = new NameTable(brotliDecompressSync(encodeNameTable(entries)).toString("utf16le"));
      expect(small.entries(query)).toEqual(entries.get(query) ?? []);
      expect(small.prefixes(query, 0).map(({ end }) => query.slice(0, end))).toEqual(
        surfaces.filter((surface) => query.startsWith(surface)).sort(),
      );
    }),
  );
});
