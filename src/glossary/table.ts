// The entries of a table, as people lay one out in a spreadsheet or a CSV file.
import { eachInTurns } from "../io/map-in-turns.ts";
import { hasJapanese } from "../japanese/script.ts";
import { type Columns, findColumns, type Row } from "./columns.ts";
import type { EntryList } from "./entry-list.ts";
import { fromCell } from "./spreadsheet-text.ts";

const isComment = ({ cells }: Row): boolean =>
  cells[0]?.[0] === "#" && (cells.length === 1 || /^#(?:\s|$)/.test(cells[0]));

/** A lone cell with no Japanese at the top is a title. One with Japanese may be a term that lacks its translation. */
const isTitle = ({ cells }: Row): boolean =>
  cells.filter((cell) => cell.trim()).length === 1 && !cells.some(hasJapanese);

/** OmegaT keeps a comment in the third column. */
const CLASS = /^[\p{L}_-]{1,24}(?: [nN]ame)?$/u;

/** DeepL names each row's two languages after its terms. A row of another pair is not for koyu. */
function languagesOf({ cells }: Row, { languages }: Columns): string | undefined {
  return languages?.map((column) => cells[column]?.trim().slice(0, 2).toLowerCase()).join(" ");
}

/** `separator` is that of a text file. */
export async function addTable(list: EntryList, table: readonly Row[], separator?: string): Promise<void> {
  const filled = table.filter((row) => row.cells.some((cell) => /\S/.test(cell)) && !isComment(row));
  const rows = filled.slice(
    Math.max(
      0,
      filled.findIndex((row) => !isTitle(row)),
    ),
  );
  const columns = findColumns(rows);
  if (columns.target < 0)
    throw list.fault(rows[columns.firstEntry - 1].line, 'the header names no column for the translation, such as "en"');
  const padsCells = rows.slice(0, 30).some(({ cells }) => /^ | $/.test(cells[columns.target] ?? ""));
  const pair = ["ja en", "en ja"].find(
    (wanted) => columns.languages && rows.some((row) => languagesOf(row, columns) === wanted),
  );
  if (columns.languages && !pair) throw list.fault(rows[0].line, "no row is for Japanese and English");
  const [sourceColumn, targetColumn] =
    pair === "en ja" ? [columns.target, columns.source] : [columns.source, columns.target];

  await eachInTurns(rows.slice(columns.firstEntry), (row) => {
    const { line, cells } = row;
    const [source, target] = [fromCell(cells[sourceColumn] ?? ""), fromCell(cells[targetColumn] ?? "")];
    const kind = columns.class === undefined ? "" : fromCell(cells[columns.class] ?? "");
    if (pair !== languagesOf(row, columns) || (columns.isMultilingual && !(source && target))) return;
    if (source && !target && separator) {
      const hint = list.entries.length === 0 && !columns.count ? "; a title needs a header below it" : "";
      throw list.fault(line, `${source} has no translation: expected a second column, after a tab or a comma${hint}`);
    }
    // Aoba, Inc. without quotation marks would silently become Aoba.
    const overflows =
      columns.count && cells.length > columns.count && cells.slice(columns.count).some((cell) => cell.trim());
    const runsOn = separator === "," && !padsCells && /^ \S/.test(cells[columns.target + 1] ?? "");
    if (source && separator && (overflows || runsOn))
      throw list.fault(line, `too many columns: put a term that holds "${separator}" in quotation marks`);
    if (source && !hasJapanese(source) && hasJapanese(target))
      throw list.fault(line, `the Japanese term ${target} is in the translation's column`);
    list.add(line, source, target, columns.count || CLASS.test(kind) ? kind : undefined);
  });
}
