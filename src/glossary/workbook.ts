// A glossary in an Excel workbook: each sheet that holds pairs of terms is a table.
import { childrenNamed, type Element, localName, textOf } from "../io/markup.ts";
import { readElements } from "../io/read-markup.ts";
import { cellText, SHARED_STRINGS, sheetsOf, unescapeCell } from "../io/workbook.ts";
import { openZip } from "../io/zip.ts";
import { hasJapanese } from "../japanese/script.ts";
import type { Row } from "./columns.ts";
import type { EntryList } from "./entry-list.ts";
import { addTable } from "./table.ts";

/** A stray cell further right would make every row that long. */
const MOST_COLUMNS = 256;

const columnOf = (reference: string): number =>
  [...reference.replace(/\d/g, "")].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;

function cellsOf(row: Element, strings: readonly string[]): string[] {
  const cells: string[] = [];
  for (const cell of childrenNamed(row, "c")) {
    const { r: reference, t: type } = cell.attributes;
    const value = childrenNamed(cell, "v").map(textOf).join("");
    const text = type === "s" ? strings[Number(value)] : childrenNamed(cell, "is").map(cellText)[0];
    const column = reference ? columnOf(reference) : cells.length;
    if (column < MOST_COLUMNS) cells[column] = text ?? unescapeCell(value);
  }
  return Array.from(cells, (cell) => cell ?? "");
}

export async function addWorkbook(list: EntryList, bytes: Uint8Array): Promise<void> {
  const { name } = list;
  const zip = await openZip(bytes, name);
  const sheets = sheetsOf(zip, name);
  const elements = async (path: string, local: string): Promise<AsyncGenerator<Element>> =>
    readElements(await zip.read(path), "xml", (element) => localName(element) === local);
  const strings: string[] = [];
  if (zip.paths.includes(SHARED_STRINGS))
    for await (const string of await elements(SHARED_STRINGS, "si")) strings.push(cellText(string));

  for (const [index, path] of sheets.entries()) {
    const rows: Row[] = [];
    for await (const row of await elements(path, "row")) {
      const cells = cellsOf(row, strings);
      if (cells.some(Boolean)) rows.push({ line: Number(row.attributes.r ?? rows.length + 1), cells });
    }
    const isPair = ({ cells }: Row): boolean =>
      cells.some(hasJapanese) && cells.some((cell) => /\p{sc=Latin}/u.test(cell) && !hasJapanese(cell));
    // Another sheet may hold only notes.
    if (sheets.length > 1 && !rows.some(isPair)) continue;
    if (sheets.length > 1) list.name = `${name}, sheet ${index + 1}`;
    await addTable(list, rows);
  }
  if (sheets.length > 1 && list.entries.length === 0)
    throw list.fault(1, "no sheet has Japanese terms with translations");
}
