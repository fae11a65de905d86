// A translator's options, their defaults and their limits.
import { availableParallelism } from "node:os";
import { z } from "zod";
import type { Engine } from "../engines/engine.ts";
import { causeOf, UsageError } from "../errors.ts";
import type { GlossaryEntry } from "../glossary/glossary.ts";
import { validate } from "../io/validate.ts";
import { BUNDLED_TAGGER } from "../models/model-files.ts";
import { PRECISIONS, type Precision } from "../models/quantization.ts";
import type { Method } from "../names/place.ts";

export interface TranslatorOptions {
  /** Of two entries for one term, the later wins. */
  readonly glossary?: readonly GlossaryEntry[];
  /**
   * Which names to handle: the glossary's and the tagger's, only the glossary's, only those of the glossary that the tagger
   * marks, or none. Numbers, variables and addresses are always kept.
   */
  readonly names?: "auto" | "glossary" | "tagged" | "off";
  /** A tagger's folder. The default is the bundled tagger. */
  readonly tagger?: string;
  /** Well-known names for the swap method. Each class here takes the place of the built-in one of that name. */
  readonly classes?: readonly GlossaryEntry[];
  /** How a name gets into the output. */
  readonly method?: Method;
  /** A folder or a Hugging Face name. The default is the bundled model. */
  readonly model?: string;
  /** Translates in place of a local model. It closes with the translator. */
  readonly engine?: Engine;
  readonly beam?: number;
  readonly threads?: number;
  readonly precision?: Precision;
}

/** Each thread holds a copy of the model, so a large machine is not filled unasked. */
export const defaultThreads = (): number => Math.min(availableParallelism(), 8);

const entries = z.custom<readonly GlossaryEntry[]>(Array.isArray, "expected an array of entries").default([]);

const schema = z.strictObject({
  glossary: entries,
  names: z.enum(["auto", "glossary", "tagged", "off"]).default("auto"),
  tagger: z.string().default(BUNDLED_TAGGER),
  classes: entries,
  method: z.enum(["auto", "slot", "swap"]).default("auto"),
  model: z.string().optional(),
  engine: z.custom<Engine>().optional(),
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
