// The rows of a small TSV or CSV file.
import type { Row } from "../glossary/columns.ts";
import { delimitedRows, separatorOf } from "../glossary/delimited-rows.ts";
import { LARGEST_DOCUMENT, readBytes } from "../io/limits.ts";
import { decodeSource } from "../io/read-text.ts";

/** Cells are trimmed, and empty rows are left out. */
export async function readTableRows(path: string): Promise<Row[]> {
  const source = await decodeSource(await readBytes(path, LARGEST_DOCUMENT), path);
  const rows = await delimitedRows(source, separatorOf(source.text));
  return rows
    .map(({ line, cells }) => ({ line, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
}
