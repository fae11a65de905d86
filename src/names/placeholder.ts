// Placeholders, the baseline of Miyazaki et al. (section 4.3): a token for the name's class replaces it before the encoder.
// A model that was trained on such text writes the same token into its translation.
import type { FixedSpan } from "./fixed-span.ts";
import { isPersonal } from "./name-class.ts";

/** Plain words, so that both tokenizers can learn them. The paper has the first three. */
export const PLACEHOLDERS = ["PERSON", "PLACE", "ORG", "THING"] as const;

const PLACE = /^(?:place|country|station|landmark|attraction|facility|lodging|shop)$/;

function placeholderOf(nameClass: string): (typeof PLACEHOLDERS)[number] {
  if (isPersonal(nameClass)) return "PERSON";
  if (PLACE.test(nameClass)) return "PLACE";
  return nameClass === "organization" ? "ORG" : "THING";
}

/**
 * The token of each name, for both sides of the pair; other spans have none. `spans` are in the order of the source, and
 * later names of a class are numbered to tell them apart: PLACE, PERSON, PLACE2.
 */
export function placeholdersFor(spans: readonly Pick<FixedSpan, "kind" | "class">[]): (string | undefined)[] {
  const counts = new Map<string, number>();
  return spans.map((span) => {
    if (span.kind !== "name") return undefined;
    const token = placeholderOf(span.class ?? "other");
    const count = (counts.get(token) ?? 0) + 1;
    counts.set(token, count);
    return count > 1 ? token + count : token;
  });
}
