// The rows of a TSV or CSV file, whichever of tab, comma and semicolon separates its cells.
import { CsvError, parse } from "csv-parse/sync";
import { InputError } from "../errors.ts";

export interface Row {
  readonly line: number;
  /** Not trimmed. */
  readonly cells: readonly string[];
}

const SAMPLE = 20_000;

function separatorOf(text: string): string {
  const lines = text
    .slice(0, SAMPLE)
    .replace(/"[^"\n]*"/g, "")
    .split("\n");
  const linesWith = (separator: string): number => lines.filter((line) => line.includes(separator)).length;
  // On a tie the rarer sign wins, since names hold commas more often than semicolons or tabs.
  return ["\t", ";", ",", "|", "，"].reduce((best, separator) =>
    linesWith(separator) > linesWith(best) ? separator : best,
  );
}

/** `text` has \n line ends. */
export function delimitedRows(text: string, path: string): { rows: Row[]; separator: string } {
  const delimiter = separatorOf(text);
  // The parser would take a space before a quotation mark for the start of an unquoted cell.
  const paddedQuotes = new RegExp(
    `(?<=^|[${delimiter}])[ \u3000]*("(?:[^"\n]|"")*")[ \u3000]*(?=[${delimiter}]|$)`,
    "gm",
  );
  const unpadded = text.includes('"') ? text.replace(paddedQuotes, "$1") : text;
  let line = 1;
  const rows: Row[] = [];
  try {
    const records: string[][] = parse(unpadded, {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
    });
    for (const cells of records) {
      rows.push({ line: line++, cells });
      for (const cell of cells) if (cell.includes("\n")) line += cell.split("\n").length - 1;
    }
    return { rows, separator: delimiter };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause = error.code === "CSV_QUOTE_NOT_CLOSED" ? "a quotation mark is never closed" : error.message;
    throw new InputError(`${path}:${Number(error.records) + 1}: ${cause}`);
  }
}
