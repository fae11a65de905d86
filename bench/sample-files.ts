// Documents and glossaries of any size, for timing.
import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import type { Format } from "../src/documents/formats.ts";

async function zip(files: Record<string, string>): Promise<Uint8Array> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [path, text] of Object.entries(files)) await writer.add(path, new TextReader(text));
  return writer.close();
}

const clock = (seconds: number): string => new Date(seconds * 1000).toISOString().slice(11, 19);

/** Every fifth sentence has two characters in bold. */
export async function sampleDocument(format: Format, sentences: readonly string[]): Promise<Uint8Array> {
  const each = (open: string, close: string, write: (line: string, at: number) => string): string =>
    sentences
      .map((line, at) => write(at % 5 ? line : line.replace(/^(.{3})(\p{L}{2})/u, `$1${open}$2${close}`), at))
      .join("\n");
  const page = (): string => `<html><body>${each("<b>", "</b>", (line) => `<p>${line}</p>`)}</body></html>`;
  const cues = (): string =>
    each("<b>", "</b>", (line, at) => `${at + 1}\n${clock(at)}.000 --> ${clock(at)}.900\n${line}\n`);
  const runs = (name: string): string =>
    each("</t></r><r><rPr><b/></rPr><t>", "</t></r><r><t>", (line) => `<${name}><r><t>${line}</t></r></${name}>`);
  const writers: Record<Format, () => string | Promise<Uint8Array>> = {
    txt: () => each("", "", String),
    srt: cues,
    vtt: () => `WEBVTT\n\n${cues()}`,
    ass: () =>
      `[Events]\n${each("{\\b1}", "{\\b0}", (line, at) => `Dialogue: 0,${clock(at)}.00,${clock(at)}.90,,,0,0,0,,${line}`)}`,
    html: page,
    md: () => each("**", "**", (line) => `${line}\n`),
    docx: () => zip({ "word/document.xml": `<document>${runs("p")}</document>` }),
    xlsx: () => zip({ "xl/sharedStrings.xml": `<sst>${runs("si")}</sst>`, "xl/worksheets/sheet1.xml": "<worksheet/>" }),
    epub: () =>
      zip({
        "META-INF/container.xml": '<rootfile full-path="book.opf"/>',
        "book.opf": '<item href="a.xhtml" media-type="application/xhtml+xml"/>',
        "a.xhtml": page(),
      }),
    xliff: () =>
      `<xliff><file>${each('<g id="1">', "</g>", (line) => `<trans-unit><source>${line}</source></trans-unit>`)}</file></xliff>`,
  };
  return Buffer.from(await writers[format]());
}

/** Terms of three to six kanji. */
export async function sampleGlossaries(count: number): Promise<Record<string, string | Uint8Array>> {
  const kanji = (at: number): string => String.fromCharCode(0x4e00 + (at % 20_000));
  const pairs = Array.from({ length: count }, (_, at) => [
    kanji(at * 7919) + kanji(Math.floor(at / 20_000) * 521 + at) + kanji(Math.floor(at / 20_000)).repeat(1 + (at % 4)),
    `Name ${at}`,
  ]);
  const lines = (write: (pair: string[]) => string): string => pairs.map(write).join("\n");
  const cell = (text: string): string => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const language = (code: string, text: string): string => `<tuv xml:lang="${code}"><seg>${text}</seg></tuv>`;
  return {
    TSV: lines(([ja, en]) => `${ja}\t${en}\tplace`),
    "quoted CSV": lines(([ja, en]) => `"${ja}","${en}","place"`),
    ENAMDICT: lines(([ja, en]) => `${ja} [なまえ] /(p) ${en}/`),
    JSON: JSON.stringify(Object.fromEntries(pairs)),
    TMX: `<tmx>${lines(([ja, en]) => `<tu>${language("ja", ja)}${language("en", en)}</tu>`)}</tmx>`,
    XLSX: await zip({
      "xl/worksheets/sheet1.xml": `<sheetData>${lines((pair) => `<row>${pair.map(cell).join("")}</row>`)}</sheetData>`,
    }),
  };
}
