import { withoutOverlaps } from "../japanese/span.ts";
import { findCode, findForeignText } from "./find-literals.ts";
import { findNumbers } from "./find-numbers.ts";
import type { FixedSpan } from "./fixed-span.ts";

/** All fixed spans of folded text, in order. Code comes before the given names, and they come before the rest. */
export function findFixedSpans<Name extends FixedSpan>(text: string, names: readonly Name[]): (Name | FixedSpan)[] {
  return withoutOverlaps([...findCode(text), ...names, ...findForeignText(text), ...findNumbers(text)], text.length);
}
