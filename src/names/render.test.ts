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
    東山天皇: "Emperor Higashiyama", 四条天皇: "Emperor Shijo",
    "ジョン・スミス": "John Smith", 後醍醐天皇: "Emperor Go-Daigo", 守邦親王: "Prince Morikuni",
    "ロバート・F・ケネディ": "Robert F. Kennedy", ルイ14世: "Louis XIV", キプリング: "Kipling",
    "シャルル・ド・ゴール": "Charles de Gaulle", "マーク・ズッカーバーグ": "Mark Zuckerberg", ツキシロ: "Tsukishiro",
  },
  place: {
    築地一丁目: "Tsukiji", 神田駿河台一丁目: "Kanda Surugadai",
    犬山市: "Inuyama City", 東京: "Tokyo", 東京都新宿区: "Tokyo + Shinjuku Ward", 富士山: "Mount Fuji", 信濃川: "Shinano River",
    品川: "Shinagawa", 有楽町: "Yurakucho", 四日市: "Yokkaichi", 北京: "Beijing", ロサンゼルス: "Los Angeles", 九州地方: "Kyushu", 日本: "",
    太平洋: "Pacific Ocean", 日本橋: "Nihonbashi", 柳井川: "Yanai River", 今出川: "Imadegawa", 港区: "Minato Ward", 長谷川: "Hasegawa", 兵庫県: "Hyogo Prefecture", ゴビ砂漠: "Gobi Desert",
    フロリダ州オーランド: "Florida + Orlando", ケノーシャ郡: "Kenosha County", 北ヨークシャー: "North Yorkshire",
  },
  facility: {
    相国寺: "Shokoku-ji Temple", 建仁寺: "Kennin-ji Temple", 高台寺: "Kodai-ji Temple",
    東京大神宮: "Tokyo Daijingu Shrine", 青葉体育館: "Aoba Gymnasium", 地元神社: "", 国立駅: "Kunitachi Station",
    一夜城: "Ichiya Castle", 清水寺: "Kiyomizu-dera Temple", 草津温泉: "Kusatsu Onsen", 市民病院: "", 東海道新幹線: "Tokaido Shinkansen",
    新幹線: "Shinkansen", 新青森駅: "Shin-Aomori Station", 伏見桃山城: "Fushimi Momoyama Castle", 湖月荘: "Kogetsuso", 民宿やまびこ: "Minshuku Yamabiko",
    クルーガー国立公園: "Kruger National Park", "ゴールデン・ゲート・ブリッジ": "Golden Gate Bridge", ルスツリゾート: "Rusutsu Resort",
  },
  organization: { トヨタ: "Toyota", 第2次橋本内閣: "Hashimoto", 王子製紙株式会社: "Oji Paper", 京都工業専門学校: "Kyoto", 国立病院: "", ユニバーサル社: "Universal",
    佐賀県警: "Saga Prefectural Police", 佐賀支店: "Saga", 市民相談窓口: "", 富士通: "Fujitsu", 松山東高校: "Matsuyama Higashi High School", 米軍: "" },
  food: { 信州そば: "Shinshu soba", きのこ鍋: "", しもつかれ: "Shimotsukare" },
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
    unit: fc.constantFrom(..."山田鬱龘𠮷々ヶ〆のさゐっアヴーッンヰ・= 市寺A1世北."),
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
