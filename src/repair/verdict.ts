// What to say of each name of a translated line. Repairing and checking agree on it.
import type { LocatedLine, LocatedName } from "../translate/translation.ts";

/** `unsure`: something stands for the name, but koyu can't tell where it ends or whether it is right. */
export type Verdict = "right" | "wrong" | "unsure" | "missing";

/** How sure the aligner must be of a span. With a glossary, it is at least certain that the right spelling is absent. */
const SURE = { glossary: 0.3, found: 0.6 };
const PRESENT = 0.5;

function verdictOf({ origin, rendering }: LocatedName): Verdict {
  if (rendering?.judgement === "right") return "right";
  if (!rendering || rendering.presence < PRESENT) return "missing";
  const isSure = rendering.confidence >= SURE[origin === "glossary" ? "glossary" : "found"];
  return isSure && rendering.judgement === "wrong" ? "wrong" : "unsure";
}

/** One for each name. English says a name once and then "he" or "it", so such a later mention has none. */
export function verdictsOf({ names }: LocatedLine): (Verdict | undefined)[] {
  const verdicts = names.map(verdictOf);
  const named = new Set(names.filter((_, index) => /right|wrong/.test(verdicts[index])).map(({ target }) => target));
  return verdicts.map((verdict, index) =>
    verdict === "missing" && named.has(names[index].target) ? undefined : verdict,
  );
}
