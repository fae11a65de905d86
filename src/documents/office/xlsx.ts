// Excel: the text of cells and of their notes. Formulas, numbers and the names of sheets stay.
import { childrenNamed, type Element, localName, textOf } from "../../io/markup.ts";
import { readElements } from "../../io/read-markup.ts";
import { cellText, escapeCell, SHARED_STRINGS, sheetsOf } from "../../io/workbook.ts";
import { hasJapanese } from "../../japanese/script.ts";
import type { PartFinder } from "../open-document.ts";
import type { Markup, Passage, Reader } from "../passage.ts";
import { Ruby } from "../ruby.ts";
import { lookOf, markRuns } from "./runs.ts";
import { type Headers, readHeaders, readTable } from "./table-headers.ts";

/** Furigana, which Excel also keeps hidden for all that is typed. */
function readingsOf(string: Element, text: string): string[] {
  const ruby = new Ruby();
  let at = 0;
  for (const reading of childrenNamed(string, "rPh")) {
    const [start, end] = [Number(reading.attributes.sb), Number(reading.attributes.eb)];
    ruby.text(text.slice(at, start));
    ruby.begin();
    ruby.text(text.slice(start, end));
    ruby.reading(textOf(reading));
    at = end;
  }
  return ruby.readings();
}

function readString(string: Element, headers: Headers): Passage[] {
  const text = cellText(string);
  if (!hasJapanese(text) || headers.kept.has(text)) return [];
  const prefix = string.name.slice(0, -localName(string).length);
  const runs = childrenNamed(string, "r");
  const writeRun = (escaped: string, properties: Markup): Markup => {
    const written = `<${prefix}t xml:space="preserve">${escapeCell(escaped)}</${prefix}t>`;
    return runs.length > 0 ? [`<${prefix}r>`, ...properties, written, `</${prefix}r>`] : [written];
  };
  const items = (runs.length > 0 ? runs : [string]).map((run) => ({
    text: cellText(run),
    look: lookOf(childrenNamed(run, "rPr")[0]),
  }));
  const { content, write } = markRuns(items, writeRun);
  const { start, end } = string.inner;
  const isHeader = headers.names.has(text);
  return [
    {
      start,
      content: isHeader ? [text] : content,
      readings: readingsOf(string, text),
      write: (translated) => [
        { start, end, markup: write(isHeader ? [headers.english(text, translated)] : translated) },
      ],
    },
  ];
}

export const xlsxParts: PartFinder = async (zip, name) => {
  const sheets = sheetsOf(zip, name);
  const matching = (pattern: RegExp): string[] => zip.paths.filter((path) => pattern.test(path));
  const tables = matching(/^xl\/tables\/[^/]+\.xml$/);
  const headers = await readHeaders(zip, tables, [...sheets, ...tables, ...matching(/^xl\/workbook\.xml$/)]);
  const readStrings: Reader = async function* (source) {
    // Most sheets hold no text of their own, and parsing them would take most of the time.
    if (!/<(?:\w+:)?(?:si|is|text)[\s>]/.test(source.text)) return;
    for await (const string of readElements(source, "xml", (element) => /^(?:si|is|text)$/.test(localName(element))))
      yield* readString(string, headers);
  };
  const worded = [
    ...zip.paths.filter((path) => path === SHARED_STRINGS),
    ...sheets,
    ...matching(/^xl\/comments[^.]*\.xml$/),
  ];
  return [
    ...worded.map((path): [string, Reader] => [path, readStrings]),
    ...tables.map((path): [string, Reader] => [path, (source) => readTable(source, headers)]),
  ];
};
