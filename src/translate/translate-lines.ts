// Translates prepared lines. A sentence that loses a country is translated again, with that country in a slot.
import { mapInTurns } from "../io/map-in-turns.ts";
import { withoutOverlaps } from "../japanese/span.ts";
import { SLOT_COUNT } from "../models/special-tokens.ts";
import { holdsCountry } from "../names/countries.ts";
import { type Placed, type Placement, translateSentences } from "../names/place.ts";
import { assembleLine } from "./assemble-line.ts";
import type { Part, PreparedLine } from "./prepare-line.ts";
import type { Translation } from "./translation.ts";

function withLostCountries(part: Part, { text }: Placed): Part | undefined {
  const lost = part.countries?.filter((country) => !holdsCountry(text, country)) ?? [];
  if (lost.length === 0 || part.spans.length === SLOT_COUNT) return undefined;
  const spans = withoutOverlaps([...part.spans, ...lost].slice(0, SLOT_COUNT), part.text.length);
  // The first translation has used up the branch.
  return { ...part, spans, branch: undefined };
}

export async function translateLines(
  lines: readonly PreparedLine[],
  placement: Placement,
  signal?: AbortSignal,
): Promise<Translation[]> {
  const sentences = lines.flatMap(({ parts }) => parts.filter(({ role }) => role === "translated"));
  const placed = await translateSentences(sentences, placement, signal);

  // An engine without slots is a large one, which may have good reason to say "at home" for 日本.
  const again = placement.engine.plainText
    ? []
    : sentences.flatMap((part, index) => {
        const retried = withLostCountries(part, placed[index]);
        return retried ? [{ index, part, retried }] : [];
      });
  const second = await translateSentences(
    again.map(({ retried }) => retried),
    placement,
    signal,
  );
  for (const [at, { index }] of again.entries()) placed[index] = second[at];

  const replaced = new Map(again.map(({ part, retried }) => [part, retried]));
  const results = placed.values();
  return mapInTurns(lines, (line) =>
    assembleLine(
      { ...line, parts: line.parts.map((part) => replaced.get(part) ?? part) },
      () => results.next().value as Placed,
    ),
  );
}
