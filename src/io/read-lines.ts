import { createReadStream } from "node:fs";
import { causeOf, InputError, LimitError } from "../errors.ts";
import { decodeText } from "./read-text.ts";

const LONGEST_LINE = 1_000_000;

/** `place` says which line it is. */
export function checkLineLength(line: string, place: string | (() => string)): void {
  if (line.length > LONGEST_LINE)
    throw new LimitError(
      `${typeof place === "string" ? place : place()}: a line holds at most ${LONGEST_LINE.toLocaleString("en")} characters`,
    );
}

/** The lines of a file, or of standard input for "-", in groups as they arrive. */
export async function* readLines(path: string): AsyncGenerator<string[]> {
  const [bytes, name] = path === "-" ? [process.stdin, "standard input"] : [createReadStream(path), path];
  let unfinished = "";
  let count = 0;
  for await (const text of decodeText(bytes, name)) {
    const lines = text.split("\n");
    lines[0] = unfinished + lines[0];
    checkLineLength(lines[0], `${name}:${count + 1}`);
    unfinished = lines.pop() as string;
    count += lines.length;
    if (lines.length > 0) yield lines;
  }
  if (unfinished) yield [unfinished];
}

export async function readAllLines(path: string): Promise<string[]> {
  const groups: string[][] = [];
  for await (const lines of readLines(path)) groups.push(lines);
  return groups.flat();
}

/** Parses each line from `first` on that is not blank. A failure names its line. */
export function parseLines<Item>(
  path: string,
  lines: readonly string[],
  parse: (line: string) => Item,
  first = 0,
): Item[] {
  const items: Item[] = [];
  for (let index = first; index < lines.length; index++) {
    try {
      if (lines[index].trim() !== "") items.push(parse(lines[index]));
    } catch (error) {
      throw new InputError(`${path}:${index + 1}: ${causeOf(error)}`);
    }
  }
  if (items.length === 0) throw new InputError(`${path}: holds no sentences`);
  return items;
}
