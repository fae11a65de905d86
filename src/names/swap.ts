// Known-word swap (Takai et al. 2021): the sentence is translated with a well-known name of the same class in each name's
// place, and the real name is put back where that one comes out.
import type { KnownName, NameClasses } from "./classes.ts";
import type { FixedSpan } from "./fixed-span.ts";

/** For each span, the name that stands in for it. One with no class, or whose class has run out of names, has none. */
export function knownNamesFor(
  text: string,
  spans: readonly FixedSpan[],
  classes: NameClasses,
): (KnownName | undefined)[] {
  const chosen: (KnownName | undefined)[] = [];
  // A stand-in must not be mistaken for anything else in the translation.
  const isFree = ([ja, en]: KnownName): boolean =>
    !text.includes(ja.slice(0, 2)) &&
    !chosen.some((taken) => taken && (taken[1].includes(en) || en.includes(taken[1])));
  for (const span of spans) {
    const known = (span.class && (classes.get(span.class) ?? classes.get("other"))) || [];
    chosen.push(known.find(isFree));
  }
  return chosen;
}
