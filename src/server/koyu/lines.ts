// What koyu's own routes take and give: text, line by line.
import { z } from "zod";
import { texts } from "../fields.ts";

/** A whole chapter, so that its names get one spelling. */
export const LINES_BYTES = 4 * 2 ** 20;

export const lines = texts
  .transform((all) => all.flatMap((text) => text.split(/\r\n?|\n/)))
  .describe("Each line gives one object in the reply");

const span = z.tuple([z.int(), z.int()]).readonly().describe("[start, end) in UTF-16 units of the line");

export const nameSchema = z.object({
  source: z.string(),
  sourceSpan: span,
  target: z.string(),
  targetSpan: span.nullable(),
  class: z.string(),
  origin: z.string().describe("glossary, dictionary or reading"),
  method: z.string(),
});

export const lineSchema = z.object({ source: z.string(), text: z.string() });
