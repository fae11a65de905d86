// How an aligned span differs from the right one, in the kinds of Miyazaki et al. (section 5.2).
import { overlap, type Span } from "../japanese/span.ts";
import { roleOf, type SignRules } from "./sign-rules.ts";

export const SPAN_VERDICTS = {
  exact: "exact",
  class: "a class sign too many",
  range: "a range sign too many",
  longer: "another word too many",
  shorter: "one word too few",
  overlapping: "overlapping in another way",
  elsewhere: "elsewhere",
  none: "no span",
} as const;

export type SpanVerdict = keyof typeof SPAN_VERDICTS;

/** `word` finds the words of `text`. */
export function judgeSpan(
  text: string,
  found: Span | undefined,
  right: Span,
  word: RegExp,
  rules: SignRules,
): SpanVerdict {
  if (!found) return "none";
  if (found.start === right.start && found.end === right.end) return "exact";
  if (!overlap(found, right)) return "elsewhere";
  const beyond = (a: Span, b: Span): string[] =>
    `${text.slice(a.start, b.start)} ${text.slice(b.end, a.end)}`.match(word) ?? [];
  const [extra, lacking] = [beyond(found, right), beyond(right, found)];
  if (extra.length + lacking.length !== 1) return "overlapping";
  if (lacking.length === 1) return "shorter";
  const role = roleOf(extra[0], rules);
  return role === "class" || role === "range" ? role : "longer";
}
