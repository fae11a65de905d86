import Encoding from "encoding-japanese";
import { expect, it } from "vitest";
import { scratchFolder } from "../../test/support/files.ts";
import { readGlossary } from "./read-glossary.ts";

const at = scratchFolder();
const CSV = 'ja,en,class\n犬山市,Inuyama City,place\n髙橋商会,"Takahashi, Inc.",\n';
const encoded = (to) => Buffer.from(Encoding.convert(Encoding.stringToCode(CSV), { to, from: "UNICODE" }));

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
  ["a repeated row", `${CSV}犬山市,Inuyama City,place`],
])("reads %s", async (_, contents) => {
  expect(await readGlossary(at("names.csv", contents))).toEqual([
    { source: "犬山市", target: "Inuyama City", class: "place" },
    { source: "髙橋商会", target: "Takahashi, Inc." },
  ]);
});

it.each([
  ["犬山市,Inuyama\n松本城", ":2: 松本城 has no translation"],
  ["犬山市,Inuyama\n\n,Matsumoto", ":3: the Japanese term is empty"],
  ["犬山市,Inuyama\n青葉,Aoba, Inc.", ":2: too many columns"],
  ["ja,class\n犬山市,place", ":1: the header names no column"],
  ["ja,en\n青葉,Aoba,Inc.", ":2: too many columns"],
  ['犬山市,Inuyama\n青葉,"Aoba\n松本,Matsumoto', ":2: a quotation mark is never closed"],
  ["神田,Kanda\n青葉,Aoba\n神田,Ganda", ':3: 神田 is "Ganda" here, but "Kanda" on line 1'],
  [`${"長".repeat(201)},Long`, ":1: a term holds at most 200"],
  [Buffer.of(0x50, 0x4b, 3, 4, 0, 0, 0x80, 0xff), ": not a sound zip archive"],
  [Buffer.of(0x89, 0x50, 0, 0, 0x80, 0xff), ": not text in UTF-8"],
])("names the line and the cause in %j", async (contents, cause) => {
  await expect(readGlossary(at("bad.csv", contents))).rejects.toThrow(`bad.csv${cause}`);
});
