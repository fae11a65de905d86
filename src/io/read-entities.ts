// Text with its names marked, for training and scoring taggers.
import { z } from "zod";
import { parseLines, readAllLines } from "./read-lines.ts";
import { parseJson } from "./validate.ts";

const offset = z.int().nonnegative();
const schema = z.object({
  text: z.string().min(1).max(500),
  entities: z.array(z.object({ span: z.tuple([offset, offset]), type: z.string() })),
});

export interface MarkedText {
  readonly text: string;
  /** In UTF-16 units. */
  readonly entities: readonly { readonly start: number; readonly end: number; readonly class: string }[];
}

function parseLine(line: string): MarkedText {
  const { text, entities } = parseJson(line, schema);
  const characters = [...text];
  if (entities.some(({ span: [start, end] }) => start >= end || end > characters.length))
    throw new Error("a span lies outside its text");
  const inUnits = (at: number): number => characters.slice(0, at).join("").length;
  return {
    text,
    entities: entities.map(({ span: [start, end], type }) => ({
      start: inUnits(start),
      end: inUnits(end),
      class: type,
    })),
  };
}

/** One line of the format that `readEntities` reads. */
export function entityRecord({ text, entities }: MarkedText): object {
  const inCodePoints = (at: number): number => [...text.slice(0, at)].length;
  return {
    text,
    entities: entities.map(({ start, end, class: type }) => ({
      name: text.slice(start, end),
      span: [start, end].map(inCodePoints),
      type,
    })),
  };
}

/** JSON Lines of `text` and `entities`, each with a `type` and a `span` in code points, as public Japanese corpora have it. */
export async function readEntities(path: string): Promise<MarkedText[]> {
  return parseLines(path, await readAllLines(path), parseLine);
}
