// A tagger's config.json.
import { z } from "zod";
import { bertConfigSchema, inputRangesSchema } from "../config.ts";

export const TAGGER_FORMAT_VERSION = 2;
export const CONTEXTS = ["none", "convolution", "bilstm", "grn"] as const;

export const taggerConfigSchema = z.object({
  koyu_tagger_version: z.literal(TAGGER_FORMAT_VERSION, {
    error: `this koyu reads taggers of format version ${TAGGER_FORMAT_VERSION}`,
  }),
  koyu_input_ranges: inputRangesSchema.optional(),
  classes: z.array(z.string()).min(1),
  width: z.int().positive(),
  /** What lets a character see its neighbours, apart from any encoder. */
  context: z.enum(CONTEXTS),
  crf: z.boolean(),
  /** Whether characters carry what the name table lists around them. */
  dictionary: z.boolean(),
  encoder: bertConfigSchema.optional(),
  /** The encoder's lowest layers, if they are a translator's and are not stored with the tagger. */
  shared: z.object({ layers: z.int().positive(), fingerprint: z.string() }).optional(),
});

export type TaggerConfig = z.infer<typeof taggerConfigSchema>;
