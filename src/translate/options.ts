// A translator's options, their defaults and their limits.
import { availableParallelism } from "node:os";
import { z } from "zod";
import type { Engine } from "../engines/engine.ts";
import { SERVICE_NAMES, type ServiceName } from "../engines/services/service.ts";
import { causeOf, UsageError } from "../errors.ts";
import type { GlossaryEntry } from "../glossary/glossary.ts";
import { validate } from "../io/validate.ts";
import { BUNDLED_TAGGER } from "../models/model-files.ts";
import { PRECISIONS, type Precision } from "../models/quantization.ts";
import { METHODS, type Method } from "../names/place.ts";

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
  /** A folder or a Hugging Face name. The default is the bundled model. With `openai`, it names the endpoint's model. */
  readonly model?: string;
  /** Translates in place of a local model: a service, whose key comes from the environment, or an object that closes with the translator. */
  readonly engine?: ServiceName | Engine;
  readonly engineUrl?: string;
  /** How long one try at the service may take, in seconds. */
  readonly engineTimeout?: number;
  /** The service's answers are added to this file as they come, and those that it already holds are not asked for again. */
  readonly resumeFile?: string;
  /** The URL of a Redis or Valkey, whose workers then tag and translate. */
  readonly redis?: string;
  readonly beam?: number;
  readonly threads?: number;
  readonly precision?: Precision;
}

/** Each thread holds a copy of the model, so a large machine is not filled unasked. */
export const defaultThreads = (): number => Math.min(availableParallelism(), 8);

const entries = z.custom<readonly GlossaryEntry[]>(Array.isArray, "expected an array of entries").default([]);

const isEngine = (engine: unknown): boolean =>
  SERVICE_NAMES.some((name) => name === engine) || typeof (engine as Engine | null)?.translate === "function";

const schema = z.strictObject({
  glossary: entries,
  names: z.enum(["auto", "glossary", "tagged", "off"]).default("auto"),
  tagger: z.string().default(BUNDLED_TAGGER),
  classes: entries,
  method: z.enum(METHODS).default("auto"),
  model: z.string().optional(),
  engine: z
    .custom<ServiceName | Engine>(isEngine, `expected an engine, or one of ${SERVICE_NAMES.join(", ")}`)
    .optional(),
  engineUrl: z.string().optional(),
  engineTimeout: z.number().min(0.001).max(86_400).optional(),
  resumeFile: z.string().optional(),
  redis: z.string().optional(),
  beam: z.int().min(1).max(64).default(4),
  threads: z.int().min(1).max(256).default(defaultThreads),
  precision: z.enum(PRECISIONS).default("int8"),
});

export type ResolvedOptions = z.output<typeof schema>;

export function resolveOptions(options: TranslatorOptions): ResolvedOptions {
  if (options?.engineUrl !== undefined && !options.engine) throw new UsageError("an engine's URL needs an engine");
  if (options?.redis !== undefined && options.engine)
    throw new UsageError("workers run local models: give either --redis or --engine, not both");
  try {
    return validate(options, schema);
  } catch (error) {
    throw new UsageError(causeOf(error));
  }
}
