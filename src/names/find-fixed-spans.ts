import type { Pair } from "../io/read-pairs.ts";
import { fold } from "../japanese/fold.ts";
import { withoutOverlaps } from "../japanese/span.ts";
import { findCode, findForeignText } from "./find-literals.ts";
import { findNumbers } from "./find-numbers.ts";
import type { FixedSpan } from "./fixed-span.ts";

/** All fixed spans of folded text, in order. Code comes before the given names, and they come before the rest. */
export function findFixedSpans<Name extends FixedSpan>(text: string, names: readonly Name[]): (Name | FixedSpan)[] {
  return withoutOverlaps([...findCode(text), ...names, ...findForeignText(text), ...findNumbers(text)], text.length);
}

/** Every occurrence of the names in folded text, the longest names first. */
export function nameSpans(text: string, names: Pair["names"]): FixedSpan[] {
  const spans: FixedSpan[] = [];
  for (const name of names.toSorted((a, b) => b.ja.length - a.ja.length)) {
    const term = fold(name.ja);
    for (let start = text.indexOf(term); term && start >= 0; start = text.indexOf(term, start + term.length)) {
      spans.push({ start, end: start + term.length, kind: "name", target: name.en });
    }
  }
  return spans;
}
