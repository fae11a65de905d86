import type { z } from "zod";

type Issue = Pick<z.core.$ZodIssue, "path" | "message">;

/** A value that fits no side of a union is described by the side that it got furthest in. */
function deepest(issue: z.core.$ZodIssue): Issue {
  const sides = issue.code === "invalid_union" ? issue.errors.flat().map(deepest) : [];
  const inner = sides.reverse().sort((a, b) => b.path.length - a.path.length)[0];
  return inner ? { path: [...issue.path, ...inner.path], message: inner.message } : issue;
}

/** Throws one line that names the first field at fault. */
export function validate<Schema extends z.ZodType>(value: unknown, schema: Schema): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const { path, message } = deepest(parsed.error.issues[0]);
  throw new Error(path.length > 0 ? `${path.join(".")}: ${message}` : message);
}

export function parseJson<Schema extends z.ZodType>(text: string, schema: Schema): z.output<Schema> {
  return validate(JSON.parse(text), schema);
}
