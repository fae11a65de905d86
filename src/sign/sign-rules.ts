// Which signs may stand at a name's edge: the rule of Miyazaki et al. (section 4.2), and two for their commonest errors (5.2).
import { z } from "zod";
import { causeOf, InputError } from "../errors.ts";
import { normalizeGloss } from "../io/gloss-notation.ts";
import { readText } from "../io/read-text.ts";
import { parseJson } from "../io/validate.ts";
import type { SpanRule } from "../names/target-spans.ts";

const signs = (...defaults: string[]) => z.array(z.string().transform(normalizeGloss)).default(defaults);

export const signRulesSchema = z.strictObject({
  /** Nods and pointing. They neither begin nor end a name. */
  function: signs("N", "pt"),
  /** They follow a name to say what it is a name of. */
  class: signs("場所", "彼", "彼女"),
  /** They follow a place's name to take in the land around it. */
  range: signs("周辺", "みんな"),
});

export type SignRules = z.output<typeof signRulesSchema>;
export type SignRole = keyof SignRules;

export const DEFAULT_RULES: SignRules = signRulesSchema.parse({});

/** A listed sign stands for its numbered variants too, and a non-manual marker is always a function sign. */
export function roleOf(gloss: string, rules: SignRules): SignRole | undefined {
  if (/^\[.*\]$/.test(gloss)) return "function";
  const spellings = [gloss, gloss.replace(/\d+$/, "")];
  return (Object.keys(rules) as SignRole[]).find((role) => spellings.some((sign) => rules[role].includes(sign)));
}

/** For glosses with one space between them. */
export function glossSpans(rules: SignRules): SpanRule {
  return {
    word: /\S+/g,
    joint: /^ $/,
    mayBegin: (gloss) => roleOf(gloss, rules) !== "function",
    mayEnd: (gloss) => roleOf(gloss, rules) === undefined,
  };
}

export async function readSignRules(path: string): Promise<SignRules> {
  const text = await readText(path);
  try {
    return parseJson(text, signRulesSchema);
  } catch (error) {
    throw new InputError(`${path}: ${causeOf(error)}`);
  }
}
