import Encoding from "encoding-japanese";
import { expect, it } from "vitest";
import { worksheet, xlsx } from "../../test/support/archives.ts";
import { scratchFolder } from "../../test/support/files.ts";
import { parseGlossary, readGlossary } from "./read-glossary.ts";

const at = scratchFolder();
const CSV = 'ja,en,class\n犬山市,Inuyama City,place\n髙橋商会,"Takahashi, Inc.",\n';
const encoded = (to, text = CSV) => Buffer.from(Encoding.convert(Encoding.stringToCode(text), { to, from: "UNICODE" }));
const inline = (cell, text) => `<c r="${cell}" t="inlineStr"><is><t>${text}</t></is></c>`;
const tmx = (...units) =>
  `<?xml version="1.0"?>\n<!DOCTYPE tmx SYSTEM "tmx14.dtd">\n<tmx><body>${units
    .map(
      ([ja, en, other = "EN-US"]) =>
        `\n<tu><tuv xml:lang="ja-JP"><seg>${ja}</seg></tuv><tuv lang="${other}"><seg>${en}</seg></tuv></tu>`,
    )
    .join("")}</body></tmx>`;
const term = (text, status) =>
  `<tig><term>${text}</term><termNote type="administrativeStatus">${status}</termNote></tig>`;

it.each([
  ["CSV", CSV],
  ["TSV with no header", "犬山市\tInuyama City\tplace\n髙橋商会\tTakahashi, Inc."],
  ["a BOM and CRLF", `\ufeff${CSV.replaceAll("\n", "\r\n")}`],
  ["CR alone", CSV.replaceAll("\n", "\r")],
  ["CP932", encoded("SJIS")],
  ["UTF-16LE", Buffer.from(`\ufeff${CSV}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${CSV}`, "utf16le").swap16()],
  ["semicolons", "犬山市;Inuyama City;place\n髙橋商会;Takahashi, Inc.;"],
  ["a title, comments and empty rows", `用語集 2027,,\n,,\n# checked\n${CSV}\n,,\n`],
  [
    "Japanese headers in another order",
    "種類\t英語\t日本語\t備考\nplace\tInuyama City\t犬山市\t愛知\n\tTakahashi, Inc.\t髙橋商会\t",
  ],
  ["swapped columns", "Inuyama City\t犬山市\tplace\nTakahashi, Inc.\t髙橋商会"],
  ["padded cells", ' JA , English , Class\n 犬山市 , Inuyama City , place\n髙橋商会　, "Takahashi, Inc." ,'],
  ["a space after each comma", '犬山市, Inuyama City, place\n髙橋商会, "Takahashi, Inc.", '],
  ["an English title and no header", "My names\n犬山市\tInuyama City\tplace\n髙橋商会\tTakahashi, Inc."],
  ["Excel's separator line", `sep=;\n${CSV.replaceAll(",", ";").replace("; Inc", ", Inc")}`],
  [
    "Google's columns for many languages",
    'en,fr,ja,class\nInuyama City,,犬山市,place\n,Kyoto,京都,\n"Takahashi, Inc.",,髙橋商会,',
  ],
  ["OmegaT's comments", "# -*- coding: utf-8 -*-\n犬山市\tInuyama City\tplace\n髙橋商会\tTakahashi, Inc.\tSee page 4."],
  [
    "a JSON list of objects",
    '[{"ja": "犬山市", "en": "Inuyama City", "class": "place"}, {"source": "髙橋商会", "target": "Takahashi, Inc."},]',
  ],
  [
    "a JSON list of pairs",
    '{"name": "用語", "terms": [["犬山市", "Inuyama City", "place"], ["Takahashi, Inc.", "髙橋商会"]]}',
  ],
  ["a JSON map", '{"a": {"犬山市": {"en": "Inuyama City", "type": "place"}}, "b": {"髙橋商会": "Takahashi, Inc."}}'],
  [
    "JSON Lines",
    '{"ja": "犬山市", "en": "Inuyama City", "class": "place"}\n{"ja": "髙橋商会", "en": "Takahashi, Inc."}\n',
  ],
  [
    "ENAMDICT, without names that have several readings",
    encoded(
      "EUCJP",
      "　？？？ /ENAMDICT/\n犬山市 [いぬやまし] /(p) Inuyama City/\n神田 [かんだ] /(s) Kanda/\n神田 [こうだ] /(s) Kouda/\n高橋商会 [たかはししょうかい] /(u) Takahashi, Inc. (1900-)/\n",
    ),
    "高橋商会",
  ],
  [
    "a workbook with a title, furigana and a margin",
    await xlsx(
      [
        "<t>用語集</t>",
        "<t>英語</t>",
        "<t>日本語</t>",
        "<t>種類</t>",
        '<r><t>犬山</t></r><r><t>市</t></r><rPh sb="0" eb="2"><t>イヌヤマ</t></rPh>',
      ],
      `<row r="1"><c r="B1" t="s"><v>0</v></c></row><row r="3">${[1, 2, 3].map((at) => `<c r="${"ABCD"[at]}3" t="s"><v>${at}</v></c>`).join("")}</row>` +
        `<row r="4">${inline("B4", "Inuyama City ")}<c r="C4" t="s"><v>4</v></c>${inline("D4", "place")}</row>`,
      {
        "xl/worksheets/sheet2.xml": worksheet(`<row>${inline("A1", "備考です")}</row>`),
        "xl/worksheets/sheet3.xml": worksheet(
          `<row>${inline("A1", "髙橋商会")}${inline("B1", "Takahashi, Inc.")}</row>`,
        ),
      },
    ),
  ],
  [
    "a header of one's own",
    "キャラ名\tよみ\t英語表記\t種類\n犬山市\tいぬやまし\tInuyama City\tplace\n髙橋商会\t\tTakahashi, Inc.",
  ],
  ["readings and no header", "犬山市\tいぬやまし\tInuyama City\tplace\n髙橋商会\t\tTakahashi, Inc."],
  ["a repeated row", `${CSV}犬山市,Inuyama City,place`],
])("reads %s", async (_, contents, second = "髙橋商会") => {
  expect(await readGlossary(at("names.csv", contents))).toEqual([
    { source: "犬山市", target: "Inuyama City", class: "place" },
    { source: second, target: "Takahashi, Inc." },
  ]);
});

it.each([
  ["DeepL's languages", "犬山市,Inuyama,JA,DE\n犬山市,Inuyama City,JA,EN\nKyoto,京都,en,ja"],
  ["DeepL's languages, from English", "Inuyama City,犬山市,en,ja"],
  [
    "TMX",
    tmx(
      ["<bpt>&lt;b></bpt>犬山市<ept>&lt;/b></ept>", "Inuyama\n City"],
      ["京都", "Kyoto", "fr"],
      ["長".repeat(201), "Long"],
    ),
  ],
  [
    "TBX",
    `<martif><termEntry><langSet xml:lang="en">${term("Dog Hill", "deprecatedTerm")}${term("Inuyama", "admittedTerm")}${term("Inuyama City", "preferredTerm")}</langSet><langSet xml:lang="ja">${term("犬山市", "")}</langSet></termEntry></martif>`,
  ],
  [
    "TBX 3",
    '<tbx><conceptEntry><langSec xml:lang="ja"><termSec><term>犬山市</term></termSec></langSec><langSec xml:lang="en"><termSec><term>Inuyama City</term></termSec></langSec></conceptEntry></tbx>',
  ],
])("takes Japanese and English from %s", async (_, contents) => {
  expect(await parseGlossary(Buffer.from(contents), "names")).toEqual([{ source: "犬山市", target: "Inuyama City" }]);
});

it.each([
  ["犬山市,Inuyama\n松本城", ":2: 松本城 has no translation"],
  ["犬山市,Inuyama\n\n,Matsumoto", ":3: the Japanese term is empty"],
  ["犬山市,Inuyama\n青葉,Aoba, Inc.", ":2: too many columns"],
  ["ja,class\n犬山市,place", ":1: the header names no column"],
  ["ja,en\n青葉,Aoba,Inc.", ":2: too many columns"],
  ['犬山市,Inuyama\n青葉,"Aoba\n松本,Matsumoto', ":2: a quotation mark is never closed"],
  ["神田,Kanda\n青葉,Aoba\n神田,Ganda", ':3: 神田 is "Ganda" here, but "Kanda" on line 1'],
  ['{\n"神田": "Kanda",\n"神田": "Ganda"}', ':3: 神田 is "Ganda" here, but "Kanda" on line 2'],
  ['[\n{"ja": "神田"}]', ":2: 神田 has no translation"],
  ['[\n["神田", ""]]', ":2: 神田 has no translation"],
  ['{"神田": "Kanda"\n"青葉": "Aoba"}', ":2: not valid JSON: comma expected"],
  ['{"a": 1}', ": found no terms"],
  [tmx(["神田", "Kanda"], ["神田", "Ganda"]), ':5: 神田 is "Ganda" here, but "Kanda" on line 4'],
  [tmx(["", "Kanda"]), ":4: the Japanese term is empty"],
  [tmx(["神田", "Kanda", "fr"]), ": no entry has both Japanese and English: its languages are ja, fr"],
  ["犬山 [いぬやま] /(p) Inuyama/\n神田", ":2: expected an ENAMDICT entry"],
  [`${"長".repeat(201)},Long`, ":1: a term holds at most 200"],
  [Buffer.of(0x50, 0x4b, 3, 4, 0, 0, 0x80, 0xff), ": not a sound zip archive"],
  [Buffer.of(0x89, 0x50, 0, 0, 0x80, 0xff), ": not text in UTF-8"],
])("names the line and the cause in %j", async (contents, cause) => {
  await expect(readGlossary(at("bad.csv", contents))).rejects.toThrow(`bad.csv${cause}`);
});

it.each([
  ['{"日本語": "Japanese", "英語": "English", "猫": "cat"}', ["日本語", "英語", "猫"]],
  ['[["ja", "en"], ["猫", "cat"], ["NHK", "Japan Broadcasting"], ["東京", "東京"]]', ["猫", "NHK", "東京"]],
])("loses no term of %s", async (json, terms) => {
  expect((await readGlossary(at("terms.json", json))).map(({ source }) => source)).toEqual(terms);
});
