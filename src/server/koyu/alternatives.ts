// Adds to each name of a translation the other readings that it may have.
import { z } from "zod";
import { countBefore } from "../../japanese/span.ts";
import type { FoundName, TranslatedName, Translation } from "../../translate/translation.ts";
import { openDocument, type Services } from "../services.ts";
import { lineSchema, nameSchema } from "./lines.ts";

export const lineWithAlternatives = lineSchema.extend({
  names: z.array(nameSchema.extend({ alternatives: z.array(z.string()) })),
});
export type LineWithAlternatives = z.output<typeof lineWithAlternatives>;

function otherReadings({ sourceSpan, target }: TranslatedName, found: readonly FoundName[]): string[] {
  const same = found[countBefore(found, (name) => name.sourceSpan[0] >= sourceSpan[0])];
  if (same?.sourceSpan.join() !== sourceSpan.join()) return [];
  return [same.target, ...same.alternatives].filter((reading) => reading !== target);
}

export const addAlternatives = (line: Translation, found: readonly FoundName[] = []): LineWithAlternatives => ({
  ...line,
  names: line.names.map((name) => ({ ...name, alternatives: otherReadings(name, found) })),
});

export async function withAlternatives(
  services: Services,
  lines: readonly Translation[],
  signal: AbortSignal,
): Promise<LineWithAlternatives[]> {
  const named = lines.map(({ source, names }) => (names.length > 0 ? source : ""));
  // Without the stored glossary, so that a name that the user has spelt still offers its readings.
  const unaided = await openDocument(services).findNames(named, { signal });
  return lines.map((line, index) => addAlternatives(line, unaided[index].names));
}
