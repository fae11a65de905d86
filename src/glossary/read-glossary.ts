// Reads a glossary from a TSV or CSV file, as people save them.
import { InputError, LimitError } from "../errors.ts";
import { readText } from "../io/read-text.ts";
import { hasJapanese } from "../japanese/script.ts";
import { findColumns } from "./columns.ts";
import { delimitedRows, type Row } from "./delimited-rows.ts";
import { type GlossaryEntry, LONGEST_TERM, MOST_ENTRIES, termKey } from "./glossary.ts";
import { fromCell } from "./spreadsheet-text.ts";

const isComment = ({ cells }: Row): boolean =>
  /^#(?:\s|$)/.test(cells[0]) || (cells.length === 1 && cells[0].startsWith("#"));

function countFilledLines(text: string): number {
  let count = 0;
  for (const filled = /^.*\S/gm; filled.test(text); ) count++;
  return count;
}

/** Columns: Japanese, target, and optionally class. The header is optional. */
export async function readGlossary(path: string): Promise<GlossaryEntry[]> {
  const text = await readText(path);
  // One line may be a header.
  if (countFilledLines(text) > MOST_ENTRIES + 1) {
    throw new LimitError(`${path}: a glossary holds at most ${MOST_ENTRIES.toLocaleString("en")} entries`);
  }
  const table = delimitedRows(text, path);
  const filled = table.rows.filter((row) => row.cells.some((cell) => cell.trim()) && !isComment(row));
  // A lone cell with no Japanese at the top is a title. One with Japanese may be a term that lacks its translation.
  const isTitle = ({ cells }: Row): boolean =>
    cells.filter((cell) => cell.trim()).length === 1 && !cells.some(hasJapanese);
  const rows = filled.slice(
    Math.max(
      0,
      filled.findIndex((row) => !isTitle(row)),
    ),
  );
  const columns = findColumns(rows);

  if (columns.target < 0)
    throw new InputError(
      `${path}:${rows[columns.firstEntry - 1].line}: the header names no column for the translation, such as "en"`,
    );
  const padsCells = rows.slice(0, 30).some(({ cells }) => /^ | $/.test(cells[columns.target] ?? ""));

  const entries: GlossaryEntry[] = [];
  const seen = new Map<string, { line: number; target: string }>();
  for (const { line, cells } of rows.slice(columns.firstEntry)) {
    const fault = (cause: string): InputError => new InputError(`${path}:${line}: ${cause}`);
    const [source, target, kind] = [columns.source, columns.target, columns.class ?? -1].map((column) =>
      fromCell(cells[column] ?? ""),
    );
    const term = termKey(source);
    if (!term) throw fault("the Japanese term is empty");
    if (/\n/.test(source + target)) throw fault("a term runs over two lines: is a quotation mark missing?");
    if (term.length > LONGEST_TERM)
      throw new LimitError(`${path}:${line}: a term holds at most ${LONGEST_TERM} characters`);
    if (!target)
      throw fault(
        `${source} has no translation: expected a second column, after a tab or a comma${entries.length === 0 && !columns.count ? "; a title needs a header below it" : ""}`,
      );
    // Aoba, Inc. without quotation marks would silently become Aoba.
    const overflows = cells.slice(columns.count ?? Infinity).some((cell) => cell.trim());
    const runsOn = table.separator === "," && /^ \S/.test(cells[columns.target + 1] ?? "") && !padsCells;
    if (overflows || runsOn)
      throw fault(`too many columns: put a term that holds "${table.separator}" in quotation marks`);
    if (hasJapanese(target) && !hasJapanese(source))
      throw fault(`the Japanese term ${target} is in the translation's column`);

    const earlier = seen.get(term);
    if (earlier && earlier.target !== target)
      throw fault(`${source} is "${target}" here, but "${earlier.target}" on line ${earlier.line}`);
    if (earlier) continue;
    seen.set(term, { line, target });
    entries.push(kind ? { source, target, class: kind } : { source, target });
  }
  return entries;
}
