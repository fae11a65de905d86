// The smallest Word, Excel and EPUB files that their own programs open.
import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import { openZip } from "../../src/io/zip.ts";

export async function zip(files: Record<string, string>) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, extendedTimestamp: false });
  for (const [path, text] of Object.entries(files))
    await writer.add(path, new TextReader(text), path === "mimetype" ? { level: 0 } : {});
  return Buffer.from(await writer.close());
}

export const partOf = async (bytes, path) => (await (await openZip(bytes, "test")).read(path)).text;

const OFFICE = "http://schemas.openxmlformats.org";
const relations = (targets: Record<string, string>) =>
  `<Relationships xmlns="${OFFICE}/package/2006/relationships">${Object.entries(targets)
    .map(
      ([type, path]) =>
        `<Relationship Id="${type}" Type="${OFFICE}/officeDocument/2006/relationships/${type}" Target="${path}"/>`,
    )
    .join("")}</Relationships>`;
const types = (parts: Record<string, string>) =>
  `<Types xmlns="${OFFICE}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${Object.entries(
    parts,
  )
    .map(
      ([path, type]) =>
        `<Override PartName="/${path}" ContentType="application/vnd.openxmlformats-officedocument.${type}+xml"/>`,
    )
    .join("")}</Types>`;

export const run = (text, properties = "") =>
  `<w:r>${properties && `<w:rPr>${properties}</w:rPr>`}<w:t xml:space="preserve">${text}</w:t></w:r>`;

export const docx = (body, others = {}) =>
  zip({
    "[Content_Types].xml": types({ "word/document.xml": "wordprocessingml.document.main" }),
    "_rels/.rels": relations({ officeDocument: "word/document.xml" }),
    "word/document.xml": `<w:document xmlns:w="${OFFICE}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
    ...others,
  });

const SHEET = `xmlns="${OFFICE}/spreadsheetml/2006/main"`;
export const worksheet = (rows) => `<worksheet ${SHEET}><sheetData>${rows}</sheetData></worksheet>`;

/** `strings` are the insides of shared strings. Unless `rows` says otherwise, each is a row of the first column. */
export const xlsx = (
  strings,
  rows = strings.map((_, at) => `<row r="${at + 1}"><c r="A${at + 1}" t="s"><v>${at}</v></c></row>`).join(""),
  others = {},
) =>
  zip({
    "[Content_Types].xml": types({
      "xl/workbook.xml": "spreadsheetml.sheet.main",
      "xl/worksheets/sheet1.xml": "spreadsheetml.worksheet",
      "xl/sharedStrings.xml": "spreadsheetml.sharedStrings",
    }),
    "_rels/.rels": relations({ officeDocument: "xl/workbook.xml" }),
    "xl/workbook.xml": `<workbook ${SHEET} xmlns:r="${OFFICE}/officeDocument/2006/relationships"><sheets><sheet name="表" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations({ worksheet: "worksheets/sheet1.xml", sharedStrings: "sharedStrings.xml" }),
    "xl/worksheets/sheet1.xml": worksheet(rows),
    "xl/sharedStrings.xml": `<sst ${SHEET}>${strings.map((string) => `<si>${string}</si>`).join("")}</sst>`,
    ...others,
  });

export const epub = (body, title = "Book", others = {}) =>
  zip({
    mimetype: "application/epub+zip",
    "META-INF/container.xml": '<container><rootfiles><rootfile full-path="book/book.opf"/></rootfiles></container>',
    "book/book.opf": `<package><metadata xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>${title}</dc:title><dc:identifier>ねこ</dc:identifier></metadata><manifest><item id="a" href="text/one%20a.xhtml" media-type="application/xhtml+xml"/><item id="n" href="toc.ncx" media-type="application/x-dtbncx+xml"/></manifest><spine><itemref idref="a"/></spine></package>`,
    "book/toc.ncx": `<ncx><navMap><navPoint><navLabel><text>${title}</text></navLabel><content src="text/one%20a.xhtml"/></navPoint></navMap></ncx>`,
    "book/text/one a.xhtml": `<?xml version="1.0"?>\n<!DOCTYPE html>\n<html xmlns="http://www.w3.org/1999/xhtml"><head><script src="a.js"/></head><body>${body}</body></html>`,
    ...others,
  });
