// DeepL's form of a glossary's entries. It has no header and no guessing: every row is an entry.

import { parse } from "csv-parse/sync";
import { z } from "zod";
import { causeOf, InputError } from "../../errors.ts";
import type { GlossaryEntry } from "../../glossary/glossary.ts";
import { english, japanese, optional } from "../fields.ts";

/** DeepL allows 10 MB of entries, which a form triples. */
export const GLOSSARY_BYTES = 32 * 2 ** 20;

export const PAIR = { source_lang: "ja", target_lang: "en" } as const;

export const pairSchema = z.object({ source_lang: z.string(), target_lang: z.string() });

export const dictionarySchema = z.object({
  source_lang: japanese,
  target_lang: english,
  entries: z.string(),
  entries_format: optional(z.enum(["tsv", "csv"])),
});

function rowsOf({ entries, entries_format }: z.output<typeof dictionarySchema>): string[][] {
  if (entries_format !== "csv") return entries.split(/\r\n?|\n/).map((line) => line.split("\t"));
  try {
    const record_delimiter = ["\r\n", "\n", "\r"];
    return parse(entries, { bom: true, trim: true, relax_column_count: true, relax_quotes: true, record_delimiter });
  } catch (error) {
    throw new InputError(`entries: ${causeOf(error)}`);
  }
}

export function entriesOf(dictionary: z.output<typeof dictionarySchema>): GlossaryEntry[] {
  const targets = new Map<string, string>();
  for (const [index, row] of rowsOf(dictionary).entries()) {
    const fault = (cause: string): InputError => new InputError(`entries: row ${index + 1} ${cause}`);
    const [source, target, ...rest] = row.map((cell) => cell.trim());
    if (!source && !target && !rest.some(Boolean)) continue;
    if (!source || !target) throw fault("needs a source and a target");
    // A row of CSV may name its two languages, and is left out if they are another pair.
    const namesPair = rest.length === 2 && rest.every((cell) => /^[a-z]{2}(?:-[a-z]+)?$/i.test(cell));
    if (!namesPair && rest.some(Boolean)) throw fault("has more than a source and a target");
    if (namesPair && !(japanese.safeParse(rest[0]).success && english.safeParse(rest[1]).success)) continue;
    if ((targets.get(source) ?? target) !== target) throw fault(`gives ${source} a second target`);
    targets.set(source, target);
  }
  if (targets.size === 0) throw new InputError("entries: there is none from Japanese to English");
  return Array.from(targets, ([source, target]) => ({ source, target }));
}

export const toTsv = (entries: readonly GlossaryEntry[]): string =>
  entries.map(({ source, target }) => `${source}\t${target}`).join("\n");
