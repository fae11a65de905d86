// The headers of Excel's tables, which are written twice: in their cells, and in the table's definition.
import { type Element, escapeText, localName, textOf } from "../../io/markup.ts";
import { allElements, readElements } from "../../io/read-markup.ts";
import type { Source } from "../../io/read-text.ts";
import { escapeCell, unescapeCell } from "../../io/workbook.ts";
import type { Zip } from "../../io/zip.ts";
import { hasJapanese } from "../../japanese/script.ts";
import { plainText } from "../../translate/inline/inline.ts";
import type { Content, Passage } from "../passage.ts";

/** A table's header cells must say exactly what its definition does, and no two the same. */
export class Headers {
  readonly names = new Set<string>();
  /** A formula names these, so they stay. */
  readonly kept = new Set<string>();
  readonly #english = new Map<string, string>();
  readonly #taken = new Set<string>();

  add(name: string): void {
    this.names.add(name);
    this.#taken.add(name.toLowerCase());
  }

  english(name: string, translated: Content): string {
    const known = this.#english.get(name);
    if (known) return known;
    const wanted = plainText(translated).slice(0, 250);
    let unique = wanted;
    for (let count = 2; this.#taken.has(unique.toLowerCase()); count++) unique = `${wanted} ${count}`;
    this.#taken.add(unique.toLowerCase());
    this.#english.set(name, unique);
    return unique;
  }
}

const isColumn = (element: Element): boolean => localName(element) === "tableColumn";
const columnName = ({ attributes }: Element): string => unescapeCell(attributes.name ?? "");

export async function* readTable(source: Source, headers: Headers): AsyncGenerator<Passage> {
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

/** `tables` and `withFormulas` are paths. */
export async function readHeaders(
  zip: Zip,
  tables: readonly string[],
  withFormulas: readonly string[],
): Promise<Headers> {
  const headers = new Headers();
  for (const path of tables)
    for (const column of await allElements(await zip.read(path), isColumn)) headers.add(columnName(column));
  for (const path of tables.length > 0 ? withFormulas : []) {
    const isFormula = (element: Element): boolean => /^(?:f|definedName|\w*[fF]ormula\d?)$/.test(localName(element));
    for await (const formula of readElements(await zip.read(path), "xml", isFormula))
      for (const [, column] of textOf(formula).matchAll(/\[@?([^[\]]+)\]/g))
        if (headers.names.has(column)) headers.kept.add(column);
  }
  return headers;
}
