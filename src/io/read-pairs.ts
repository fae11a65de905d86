// Parallel text, for training and for evaluation.
import { z } from "zod";
import { parseLines, readAllLines } from "./read-lines.ts";
import { parseJson } from "./validate.ts";

const text = z.string().trim().min(1, "must not be empty");
const nameSchema = z.object({ ja: text, en: text, class: z.string().optional() });
const pairSchema = z.object({ ja: text, en: text, names: z.array(nameSchema).default([]) });

export type Pair = z.infer<typeof pairSchema>;

/** JSON Lines with `ja`, `en` and optionally `names`, or unquoted TSV with those two headers or just two columns. */
export async function readPairs(path: string): Promise<Pair[]> {
  const lines = await readAllLines(path);
  const isJson = /\.jsonl$/i.test(path);
  const cellsOf = (line: string): string[] => line.split("\t").map((cell) => cell.trim());
  const headerAt = isJson ? -1 : lines.slice(0, 20).findIndex((line) => /(?:^|\t) *ja *(?:\t|$)/i.test(line));
  const columns = headerAt < 0 ? ["ja", "en"] : cellsOf(lines[headerAt].toLowerCase());
  const fromTsv = (line: string): Pair => {
    const cells = cellsOf(line);
    const [ja, en] = ["ja", "en"].map((column) => cells[columns.indexOf(column)]);
    if (!ja || !en) throw new Error("expected Japanese and English, separated by a tab");
    if (cells.slice(columns.length).some(Boolean))
      throw new Error('more columns than a header with "ja" and "en" names');
    return { ja, en, names: [] };
  };

  return parseLines(path, lines, isJson ? (line) => parseJson(line, pairSchema) : fromTsv, headerAt + 1);
}
