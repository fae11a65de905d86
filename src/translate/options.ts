// A translator's options, their defaults and their limits.
import { availableParallelism } from "node:os";
import { z } from "zod";
import { causeOf, UsageError } from "../errors.ts";
import type { GlossaryEntry } from "../glossary/glossary.ts";
import { validate } from "../io/validate.ts";
import { PRECISIONS, type Precision } from "../models/quantization.ts";
import type { Method } from "./place.ts";

export interface TranslatorOptions {
  /** Of two entries for one term, the later wins. */
  readonly glossary?: readonly GlossaryEntry[];
  /** `off` ignores the glossary. Numbers, variables and addresses are kept either way. */
  readonly names?: "auto" | "glossary" | "off";
  /** How a name gets into the output. */
  readonly method?: Method;
  /** A folder or a Hugging Face name. The default is the bundled model. */
  readonly model?: string;
  readonly beam?: number;
  readonly threads?: number;
  readonly precision?: Precision;
}

/** Each thread holds a copy of the model, so a large machine is not filled unasked. */
export const defaultThreads = (): number => Math.min(availableParallelism(), 8);

const schema = z.strictObject({
  glossary: z.custom<readonly GlossaryEntry[]>(Array.isArray, "expected an array of entries").default([]),
  names: z.enum(["auto", "glossary", "off"]).default("auto"),
  method: z.enum(["auto", "slot", "swap"]).default("auto"),
  model: z.string().optional(),
  beam: z.int().min(1).max(64).default(4),
  threads: z.int().min(1).max(256).default(defaultThreads),
  precision: z.enum(PRECISIONS).default("int8"),
});

export function resolveOptions(options: TranslatorOptions): z.output<typeof schema> {
  try {
    return validate(options, schema);
  } catch (error) {
    throw new UsageError(causeOf(error));
  }
}
