// LibreOffice and ffmpeg read what koyu writes.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parse } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { readGlossary } from "../../src/index.ts";
import { scratchFolder } from "../support/files.ts";
import { reversing, translatorOn } from "../support/word-engines.ts";

const at = scratchFolder();
const { file } = await translatorOn(reversing, { 松本城: "Matsumoto Castle", ドル屋: "=A&B <x>" });

/** Gives the path of the converted file. */
function libreOffice(path, filter) {
  const profile = `-env:UserInstallation=${pathToFileURL(at("profile"))}`;
  execFileSync("soffice", [profile, "--headless", "--convert-to", filter, "--outdir", at(), path], { stdio: "pipe" });
  return at(`${parse(path).name}.${filter.split(":")[0]}`);
}

const flatDocument = (type, body) => {
  const spaces = ["office", "text", "table", "style"].map(
    (name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
  );
  return `<?xml version="1.0"?>
<office:document ${spaces.join(" ")} xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:of="urn:oasis:names:tc:opendocument:xmlns:of:1.2"
 xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0" office:mimetype="application/vnd.oasis.opendocument.${type}">
<office:automatic-styles><style:style style:name="b" style:family="text"><style:text-properties fo:font-weight="bold" style:font-weight-asian="bold"/></style:style>
</office:automatic-styles><office:body><office:${type}>${body}</office:${type}></office:body></office:document>`;
};
const bold = (text) => `<text:span text:style-name="b">${text}</text:span>`;
const cell = (text) => `<table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell>`;
const table = (...rows) =>
  `<table:table table:name="表"><table:table-column table:number-columns-repeated="2"/>${rows.map((row) => `<table:table-row>${row}</table:table-row>`).join("")}</table:table>`;

it("translates a Word file that LibreOffice wrote into one that it opens", async () => {
  const body = `<text:h>ドル屋</text:h>
<text:p>${bold("松本")}城の<text:a xlink:href="https://example.com/">ねこ</text:a>。<text:note text:note-class="footnote"><text:note-body><text:p>くま</text:p></text:note-body></text:note></text:p>
<text:p><text:ruby><text:ruby-base>松本城</text:ruby-base><text:ruby-text>うま</text:ruby-text></text:ruby>のとり<text:tab/>さる</text:p>${table(cell("しか") + cell("Plain"))}`;
  const source = readFileSync(libreOffice(at("word.fodt", flatDocument("text", body)), "docx"));
  const page = readFileSync(libreOffice(at("english.docx", await file(source, "docx")), "html"), "utf8").replace(
    /\s+/g,
    " ",
  );
  expect(page).toMatch(
    /<a href="https:\/\/example.com\/">(?:<\w[^>]*>)*cat(?:<\/\w+>)*<\/a>(?:<\/\w+>)* <b>Matsumoto Castle<\/b>\./,
  );
  const words = page
    .slice(page.indexOf("<body"))
    .replace(/<[^>]*>/g, "")
    .replace(/\s+/g, " ")
    .trim();
  expect(words).toBe("=A&amp;B &lt;x&gt; cat Matsumoto Castle.1 bird Matsumoto Castle monkey deer Plain 1bear");
});

it("translates a workbook that LibreOffice wrote into one that it opens, and reads one as a glossary", async () => {
  const sum = '<table:table-cell table:formula="of:=6*7"/>';
  const rows = table(cell(`${bold("ねこ")}のいぬ`) + cell("Pets"), cell("ドル屋") + sum);
  const workbook = libreOffice(at("book.fods", flatDocument("spreadsheet", rows)), "xlsx");
  const translated = at("english.xlsx", await file(readFileSync(workbook), "xlsx"));
  expect(readFileSync(libreOffice(translated, "csv"), "utf8")).toBe("dog cat,Pets\n=A&B <x>,42\n");
  expect(await readGlossary(workbook)).toEqual([
    { source: "ねこのいぬ", target: "Pets" },
    { source: "ドル屋", target: "42" },
  ]);
});

const ffmpeg = (path, format) => execFileSync("ffmpeg", ["-v", "error", "-xerror", "-i", path, "-f", format, "-"]);

it.each([
  ["srt", "srt"],
  ["vtt", "webvtt"],
  ["ass", "ass"],
])("translates %s that ffmpeg wrote into a file that it reads, with the same times", async (format, muxer) => {
  const srt = (cues) =>
    cues.map((cue, index) => `${index + 1}\n00:00:0${index},000 --> 00:00:0${index},900\n${cue}\n\n`).join("");
  const source = ffmpeg(at("source.srt", srt(["<i>ねこのいぬを</i>", "とりの<b>うま</b>。", "- さる\n- くま"])), muxer);
  const read = ffmpeg(at(`english.${format}`, await file(source, format)), "srt");
  expect(String(read).replaceAll("\r", "")).toBe(srt(["<i><b>horse</b> bird</i>", "dog cat.", "- monkey\n- bear"]));
});
