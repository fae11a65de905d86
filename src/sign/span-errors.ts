// How an aligned span differs from the right one, in the kinds of Miyazaki et al. (section 5.2).
import { roleOf, type SignRules } from "./sign-rules.ts";

export const SPAN_VERDICTS = {
  exact: "exact",
  class: "a class sign too many",
  range: "a range sign too many",
  longer: "another word too many",
  shorter: "one word too few",
  overlapping: "partly right in another way",
  elsewhere: "elsewhere",
} as const;

export type SpanVerdict = keyof typeof SPAN_VERDICTS;

/** The word at either end of `longer` that is all that it has more than `shorter`. */
function extraWord(longer: readonly string[], shorter: readonly string[]): string | undefined {
  if (longer.slice(1).join(" ") === shorter.join(" ")) return longer[0];
  return longer.slice(0, -1).join(" ") === shorter.join(" ") ? longer.at(-1) : undefined;
}

/** `word` finds the words of a span. */
export function judgeSpan(found: string | undefined, right: string, word: RegExp, rules: SignRules): SpanVerdict {
  if (found === right) return "exact";
  const [ours, theirs] = [found, right].map((span): string[] => span?.match(word) ?? []);
  if (!ours.some((own) => theirs.includes(own))) return "elsewhere";
  const extra = extraWord(ours, theirs);
  if (extra === undefined) return extraWord(theirs, ours) === undefined ? "overlapping" : "shorter";
  const role = roleOf(extra, rules);
  return role === "class" || role === "range" ? role : "longer";
}
