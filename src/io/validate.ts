import type { z } from "zod";

/** Throws one line that names the first field at fault. */
export function validate<Schema extends z.ZodType>(value: unknown, schema: Schema): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new Error(path.length > 0 ? `${path.join(".")}: ${message}` : message);
}

export function parseJson<Schema extends z.ZodType>(text: string, schema: Schema): z.output<Schema> {
  return validate(JSON.parse(text), schema);
}
