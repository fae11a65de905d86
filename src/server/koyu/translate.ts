// Translation with the spans of its names.
import { z } from "zod";
import type { FoundName, TranslatedName } from "../../translate/translation.ts";
import { flag, glossaryId, optional } from "../fields.ts";
import { type App, openDocument, type Services } from "../services.ts";
import { lengthOf } from "../workload.ts";
import { LINES_BYTES, lineSchema, lines, nameSchema } from "./lines.ts";

const body = z.object({
  text: lines,
  glossary_id: optional(glossaryId),
  alternatives: optional(flag).describe("False leaves each name's other readings out, which is faster"),
});

const line = lineSchema.extend({
  names: z.array(nameSchema.extend({ alternatives: z.array(z.string()) })),
});

function otherReadings({ sourceSpan, target }: TranslatedName, found: ReadonlyMap<string, FoundName>): string[] {
  const same = found.get(sourceSpan.join());
  return same ? [same.target, ...same.alternatives].filter((reading) => reading !== target) : [];
}

export function translationWithNames(app: App, services: Services): void {
  const response = { 200: z.object({ lines: z.array(line) }) };
  app.post(
    "/koyu/translate",
    {
      bodyLimit: LINES_BYTES,
      schema: { tags: ["koyu"], summary: "Translate, with each name's spans", body, response },
    },
    ({ body: { text, glossary_id, alternatives = true } }, reply) =>
      services.workload.run(reply, lengthOf(text), async (signal) => {
        const translations = await openDocument(services, glossary_id).translate(text, { signal });
        // Without the stored glossary, so that a name that the user has spelt still offers its readings.
        const named = translations.map(({ source, names }) => (alternatives && names.length > 0 ? source : ""));
        const unaided = await openDocument(services).findNames(named, { signal });
        return {
          lines: translations.map((translation, index) => {
            const found = new Map(unaided[index].names.map((name) => [name.sourceSpan.join(), name]));
            const names = translation.names.map((name) => ({ ...name, alternatives: otherReadings(name, found) }));
            return { ...translation, names };
          }),
        };
      }),
  );
}
