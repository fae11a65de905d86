// The rows of a TSV or CSV file, whichever of tab, comma and semicolon separates its cells.
import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { CsvError, parse } from "csv-parse";
import { InputError } from "../errors.ts";
import { mapInTurns } from "../io/map-in-turns.ts";
import type { Source } from "../io/read-text.ts";
import type { Row } from "./columns.ts";

const SAMPLE = 20_000;

export function separatorOf(text: string): string {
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

async function* slices(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let at = 0; at < bytes.length; at += 2 ** 16) yield await setImmediate(bytes.subarray(at, at + 2 ** 16));
}

export async function delimitedRows({ text, name }: Source, delimiter: string): Promise<Row[]> {
  let line = 1;
  // Several times as fast as the parser.
  if (!text.includes('"'))
    return mapInTurns(text.split("\n"), (row) => ({ line: line++, cells: row.split(delimiter) }));
  // The parser would take a space before a quotation mark for the start of an unquoted cell.
  const paddedQuotes = new RegExp(
    `(?<=^|[${delimiter}])[ \u3000]*("(?:[^"\n]|"")*")[ \u3000]*(?=[${delimiter}]|$)`,
    "gm",
  );
  const unpadded = /[ \u3000]"|"[ \u3000]/.test(text) ? text.replace(paddedQuotes, "$1") : text;
  const rows: Row[] = [];
  const parser = parse({ delimiter, record_delimiter: "\n", relax_column_count: true, relax_quotes: true });
  parser.on("data", (cells: string[]) => {
    rows.push({ line: line++, cells });
    for (const cell of cells) if (cell.includes("\n")) line += cell.split("\n").length - 1;
  });
  try {
    await pipeline(slices(Buffer.from(unpadded)), parser);
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const cause = error.code === "CSV_QUOTE_NOT_CLOSED" ? "a quotation mark is never closed" : error.message;
    throw new InputError(`${name}:${line}: ${cause}`);
  }
}
