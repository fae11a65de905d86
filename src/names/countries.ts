// Well-known countries are left to the translator, because English inflects them. This finds them, to check that they came out.
import { overlap, type Span } from "../japanese/span.ts";
import { endsWord, startsWord } from "../japanese/word-boundary.ts";
import type { Evidence } from "./candidate-spans.ts";
import type { NameSpan } from "./fixed-span.ts";
import { isPersonal } from "./name-class.ts";
import { isCountry, type NameTable } from "./name-table.ts";
import { isCustomary } from "./spelling.ts";

const SURE = 0.5;
const AMERICA = String.raw`Americ|United States|U\.?S\b|USA`;

/** How a country's words begin, where that is not its name without a last vowel. */
// biome-ignore format: a table
const IRREGULAR: Readonly<Record<string, string>> = {
  Afghanistan: "Afghan", America: AMERICA, "United States of America": AMERICA, Belgium: "Belgi", Chile: "Chile", Columbia: "Col[ou]mbi",
  Denmark: "Denmark|Dan(?:e|ish)", England: "Engl", Finland: "Fin[ln]", France: "France|French|Franco", Greece: "Gree[ck]",
  Ireland: "Ireland|Irish", Lebanon: "Leban", Netherlands: "Netherlands|Dutch|Holland", Norway: "Norw", Philippines: "Philippin|Filipin",
  Poland: "Pol(?:and|ish|e)", Portugal: "Portug", "South Korea": "Korea", Spain: "Spain|Spani", Sweden: "Swed", Switzerland: "Swi(?:tz|ss)",
  Thailand: "Thai", Turkey: "Turk", "United Kingdom": String.raw`United Kingdom|U\.?K\b|Brit|Engl`,
};

export function holdsCountry(translation: string, { target }: NameSpan): boolean {
  return new RegExp(String.raw`\b(?:${IRREGULAR[target] ?? target.replace(/[aeoy]$/, "")})`).test(translation);
}

/** The first mention of each country that lies outside `taken`. */
export function findCountries(text: string, evidence: Evidence, taken: readonly Span[], table: NameTable): NameSpan[] {
  const found = new Map<string, NameSpan>();
  for (const entity of evidence.entities.filter((tagged) => !isPersonal(tagged.class))) {
    for (let start = entity.start; start < entity.end; ) {
      const { end, entries } = table.longest(text, start);
      const span = { start, end };
      const target =
        end - start > 1 &&
        entries.some(isCountry) &&
        entries.find((entry) => entry.kind === "place" && isCustomary(entry))?.value;
      const stands = (): boolean =>
        evidence.inName(span) > SURE &&
        startsWord(text, span) &&
        endsWord(text, span) &&
        !taken.some((other) => overlap(other, span));
      if (target && !found.has(target) && stands())
        found.set(target, {
          ...span,
          length: end - start,
          kind: "name",
          target,
          class: "country",
          origin: "dictionary",
          alternatives: [],
        });
      start = end;
    }
  }
  return [...found.values()];
}
