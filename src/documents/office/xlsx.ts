// Excel: the text of cells and of their notes. Formulas, numbers and the names of sheets stay.
import {
  allElements,
  childrenNamed,
  type Element,
  escapeText,
  localName,
  readElements,
  textOf,
} from "../../io/markup.ts";
import type { Source } from "../../io/read-text.ts";
import { cellText, escapeCell, SHARED_STRINGS, sheetsOf, unescapeCell } from "../../io/workbook.ts";
import { hasJapanese } from "../../japanese/script.ts";
import { plainText } from "../../translate/inline/inline.ts";
import type { PartFinder } from "../open-document.ts";
import type { Content, Markup, Passage, Reader } from "../passage.ts";
import { Ruby } from "../ruby.ts";
import { lookOf, markRuns } from "./runs.ts";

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

/** A table's header cells must say exactly what its definition does, and no two the same. */
class Headers {
  readonly names = new Set<string>();
  /** A formula names these, so they stay. */
  readonly kept = new Set<string>();
  readonly #english = new Map<string, string>();
  readonly #taken = new Set<string>();

  english(name: string, translated: Content): string {
    const known = this.#english.get(name);
    if (known) return known;
    const wanted = plainText(translated).slice(0, 250);
    let unique = wanted;
    for (let count = 2; this.#taken.has(unique.toLowerCase()) || this.names.has(unique); count++)
      unique = `${wanted} ${count}`;
    this.#taken.add(unique.toLowerCase());
    this.#english.set(name, unique);
    return unique;
  }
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

const isColumn = (element: Element): boolean => localName(element) === "tableColumn";
const columnName = ({ attributes }: Element): string => unescapeCell(attributes.name ?? "");

async function* readTable(source: Source, headers: Headers): AsyncGenerator<Passage> {
  for (const column of await allElements(source, isColumn)) {
    const name = columnName(column);
    const value = /(?<=\sname\s*=\s*)(?:"[^"]*"|'[^']*')/.exec(source.text.slice(column.start, column.inner.start));
    if (!value || !hasJapanese(name) || headers.kept.has(name)) continue;
    const start = column.start + value.index;
    const quoted = (english: string): string =>
      `"${escapeCell(escapeText(english)).replaceAll('"', "&quot;").replaceAll("\n", "_x000a_")}"`;
    yield {
      start,
      content: [name],
      write: (translated) => [
        { start, end: start + value[0].length, markup: [quoted(headers.english(name, translated))] },
      ],
    };
  }
}

export const xlsxParts: PartFinder = async (zip, name) => {
  const sheets = sheetsOf(zip, name);
  const matching = (pattern: RegExp): string[] => zip.paths.filter((path) => pattern.test(path));
  const tables = matching(/^xl\/tables\/[^/]+\.xml$/);
  const headers = new Headers();
  for (const path of tables)
    for (const column of await allElements(await zip.read(path), isColumn)) headers.names.add(columnName(column));
  for (const path of tables.length > 0 ? [...sheets, ...tables, ...matching(/^xl\/workbook\.xml$/)] : []) {
    const isFormula = (element: Element): boolean => /^(?:f|definedName|\w*[fF]ormula\d?)$/.test(localName(element));
    for await (const formula of readElements(await zip.read(path), "xml", isFormula))
      for (const [, column] of textOf(formula).matchAll(/\[@?([^[\]]+)\]/g))
        if (headers.names.has(column)) headers.kept.add(column);
  }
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
