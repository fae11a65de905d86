// Text beside its sign gloss. A pair's `en` holds the glosses with one space between them, whatever the file's notation.
import { z } from "zod";
import { notationOf, parseGlosses } from "./gloss-notation.ts";
import { parseLines, readAllLines } from "./read-lines.ts";
import type { Pair } from "./read-pairs.ts";
import { parseJson } from "./validate.ts";

const text = z.string().trim().min(1, "must not be empty");
const gloss = text.regex(/[^\s,、，]/, "must hold a gloss");
const nameSchema = z.object({ ja: text, gloss, class: z.string().optional() });
const rowSchema = z.object({ ja: text, gloss, names: z.array(nameSchema).default([]) });

type Row = z.infer<typeof rowSchema>;

const GLOSS_HEADER = /^(?:gloss(?:es)?|手話)$/i;
const TEXT_HEADER = /^(?:ja|japanese|text|日本語)$/i;
/** A title and notes may stand above the header. */
const HEADER_WITHIN = 20;

/** A spreadsheet quotes the cells that hold commas. */
const unquoted = (cell: string): string => /^"((?:[^"]|"")*)"$/.exec(cell)?.[1].replaceAll('""', '"') ?? cell;
const cellsOf = (line: string): string[] => line.split("\t").map((cell) => unquoted(cell.trim()).trim());

function readTable(path: string, lines: readonly string[]): Row[] {
  const isHeader = (cells: string[]): boolean => cells.length > 1 && cells.some((cell) => GLOSS_HEADER.test(cell));
  const headerAt = lines.slice(0, HEADER_WITHIN).map(cellsOf).findIndex(isHeader);
  const header = headerAt < 0 ? ["ja", "gloss"] : cellsOf(lines[headerAt]);
  const glossAt = header.findIndex((cell) => GLOSS_HEADER.test(cell));
  const namedAt = header.findIndex((cell) => TEXT_HEADER.test(cell));
  const textAt = namedAt < 0 && header.filter(Boolean).length === 2 ? 1 - glossAt : namedAt;
  const parse = (line: string): Row => {
    const cells = cellsOf(line);
    if (textAt < 0 || cells.slice(header.length).some(Boolean))
      throw new Error('more than two columns need a header that names "ja" and "gloss"');
    if (!cells[textAt] || !gloss.safeParse(cells[glossAt]).success)
      throw new Error("expected text and its glosses, separated by a tab");
    return { ja: cells[textAt], gloss: cells[glossAt], names: [] };
  };
  return parseLines(path, lines, parse, headerAt + 1);
}

/** JSON Lines with `ja`, `gloss` and optionally `names`, or TSV with those two headers or just two columns. */
export async function readGlossPairs(path: string): Promise<Pair[]> {
  const lines = await readAllLines(path);
  const rows = /\.jsonl$/i.test(path)
    ? parseLines(path, lines, (line) => parseJson(line, rowSchema))
    : readTable(path, lines);
  const notation = notationOf(rows.map((row) => row.gloss));
  return rows.map(({ ja, gloss, names }) => ({
    ja,
    en: parseGlosses(gloss, notation).join(" "),
    names: names.map(({ gloss, ...name }) => ({ ...name, en: parseGlosses(gloss, notation).join(" ") })),
  }));
}
