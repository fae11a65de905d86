// Schemas for parameters that arrive typed in JSON, and as strings in a form.
import { z } from "zod";

/** A form gives a list of one as a lone value. */
export const texts = z.union(
  [z.string().transform((text) => [text]), z.array(z.string()).min(1)],
  "expected a string or an array of strings",
);

export const flag = z.union([z.boolean(), z.stringbool(), z.literal([0, 1]).transform(Boolean)], "expected 0 or 1");

export const commaList = z.union([z.string(), z.array(z.string())], "expected a list").transform((list) =>
  [list]
    .flat()
    .flatMap((item) => item.split(",").map((part) => part.trim()))
    .filter(Boolean),
);

export const count = z.coerce.number().int().min(0);

export const file = z.file("expected a file, sent as multipart/form-data");

const language = (pattern: RegExp, hint: string): z.ZodString => z.string(hint).regex(pattern, hint);
const FROM_JAPANESE = "not supported: koyu translates from Japanese, JA";

// JSON Schema has no flag for either case.
export const japanese = language(/^[Jj][Aa](?:[-_][Jj][Pp])?$/, FROM_JAPANESE);
export const japaneseOrAuto = language(/^(?:[Jj][Aa](?:[-_][Jj][Pp])?|auto|AUTO)$/, FROM_JAPANESE);
export const english = language(
  /^[Ee][Nn](?:[-_][A-Za-z]{2})?$/,
  "not supported: koyu translates into English, EN, EN-US or EN-GB",
);

/** Clients send null or an empty string for a parameter that is not set. */
export const optional = <Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema> | undefined> =>
  z.preprocess((value) => (value === "" || value === null ? undefined : value), schema.optional()).optional();

export const glossaryId = z.guid("not a glossary's id").toLowerCase();
export const glossaryParams = z.object({ id: glossaryId });

export const glossaryName = z
  .string()
  .min(1)
  .max(1024)
  .refine((name) => !/[\p{Cc}\p{Cs}]/u.test(name), "holds a control character");
