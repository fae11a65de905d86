// What to say of each name of a translated line. Repairing and checking agree on it.
import { capitalize } from "../japanese/capitalize.ts";
import type { LocatedLine, LocatedName } from "../translate/translation.ts";

/** `unsure`: something stands for the name, but koyu can't tell where it ends or whether it is right. */
export type Verdict = "right" | "wrong" | "unsure" | "missing";

/** How sure the aligner must be of a span. With a glossary, it is at least certain that the right spelling is absent. */
const SURE = { glossary: 0.2, found: 0.6 };
const PRESENT = 0.5;

/** The name in the case that its place calls for. */
export function cased(name: string, line: string, start: number): string {
  const around = line.slice(Math.max(0, start - 200), start + 200);
  if (!/\p{Ll}/u.test(around) && /\p{Lu}{2}\P{L}+\p{Lu}{2}/u.test(around)) return name.toUpperCase();
  const opensSentence = /^(?:|.*[.!?] )["“(]?$/s.test(line.slice(Math.max(0, start - 4), start));
  return opensSentence && !/\p{Lu}/u.test(name) ? capitalize(name) : name;
}

function verdictOf({ origin, target, rendering }: LocatedName, translation: string): Verdict {
  if (rendering?.judgement === "right") return "right";
  if (!rendering) return "missing";
  if (rendering.text === cased(target, translation, rendering.span[0])) return "right";
  const isSure = rendering.confidence >= SURE[origin === "glossary" ? "glossary" : "found"];
  if (isSure && rendering.judgement === "wrong") return "wrong";
  return rendering.presence < PRESENT ? "missing" : "unsure";
}

/** Whether the name stands in the line, or will once the line is repaired. */
export const isPlaced = (verdict: Verdict | undefined): boolean => verdict === "right" || verdict === "wrong";

/** One for each name. English says a name once and then "he" or "the city", so such a mention has none. */
export function verdictsOf({ names, translation }: LocatedLine): (Verdict | undefined)[] {
  const verdicts = names.map((name) => verdictOf(name, translation));
  const targetsOf = (counts: (verdict: Verdict) => boolean): Set<string> =>
    new Set(names.filter((_, index) => counts(verdicts[index])).map(({ target }) => target));
  const [placed, right] = [targetsOf(isPlaced), targetsOf((verdict) => verdict === "right")];
  return verdicts.map((verdict, index) => {
    const { target, rendering } = names[index];
    if (verdict === "missing") return placed.has(target) ? undefined : verdict;
    return verdict !== "right" && right.has(target) && /^\p{Ll}/u.test(rendering?.text ?? "") ? undefined : verdict;
  });
}
