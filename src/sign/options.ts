// A signer's options and their defaults.
import { z } from "zod";
import { causeOf, UsageError } from "../errors.ts";
import type { GlossNotation } from "../io/gloss-notation.ts";
import { validate } from "../io/validate.ts";
import { defaultThreads, type TranslatorOptions } from "../translate/options.ts";
import type { Translator } from "../translate/translator.ts";
import type { Lexicon } from "./motion/lexicon.ts";
import type { SignMethod } from "./place-names.ts";
import { type SignRules, signRulesSchema } from "./sign-rules.ts";
import type { SignWritingTable } from "./signwriting.ts";

/** A glossary's targets are glosses. */
export interface SignerOptions extends Pick<TranslatorOptions, "glossary" | "names" | "tagger" | "beam" | "threads"> {
  /** A model that was trained on glosses. Without one, the result is Signed Japanese. */
  readonly model?: string;
  readonly method?: SignMethod | "auto";
  /** Its signs are used for names. */
  readonly lexicon?: Lexicon;
  readonly signWriting?: SignWritingTable;
  readonly rules?: Partial<SignRules>;
  readonly notation?: GlossNotation;
  /** Finds the names, in place of one that the signer would start. It is left open, and its own glossary applies too. */
  readonly translator?: Translator;
}

/** With any rules complete, as motion needs them too. */
export type SigningOptions = SignerOptions & { readonly rules?: SignRules };

/** The translator checks the options that are passed on to it. */
const schema = z.strictObject({
  glossary: z.custom<TranslatorOptions["glossary"]>().optional(),
  names: z.custom<TranslatorOptions["names"]>().optional(),
  tagger: z.string().optional(),
  beam: z.int().min(1).max(64).default(10),
  threads: z.int().min(1).max(256).default(defaultThreads),
  model: z.string().optional(),
  method: z
    .enum(["auto", "align", "placeholder"])
    .default("auto")
    .transform((method) => (method === "auto" ? "align" : method)),
  lexicon: z.custom<Lexicon>().optional(),
  signWriting: z.custom<SignWritingTable>().optional(),
  rules: signRulesSchema.prefault({}),
  notation: z.enum(["commas", "spaces"]).default("commas"),
  translator: z.custom<Translator>().optional(),
});

export function resolveSignerOptions(options: SignerOptions): z.output<typeof schema> {
  try {
    return validate(options, schema);
  } catch (error) {
    throw new UsageError(causeOf(error));
  }
}
