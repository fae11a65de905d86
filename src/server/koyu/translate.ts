// Translation with the spans of its names.
import { z } from "zod";
import { flag, glossaryId, optional } from "../fields.ts";
import { type App, openDocument, type Services } from "../services.ts";
import { lengthOf } from "../workload.ts";
import { addAlternatives, lineWithAlternatives, withAlternatives } from "./alternatives.ts";
import { LINES_BYTES, lines } from "./lines.ts";

const body = z.object({
  text: lines,
  glossary_id: optional(glossaryId),
  alternatives: optional(flag).describe("False leaves each name's other readings out, which is faster"),
});

export function translationWithNames(app: App, services: Services): void {
  const response = { 200: z.object({ lines: z.array(lineWithAlternatives) }) };
  app.post(
    "/koyu/translate",
    {
      bodyLimit: LINES_BYTES,
      schema: { tags: ["koyu"], summary: "Translate, with each name's spans", body, response },
    },
    ({ body: { text, glossary_id, alternatives = true } }, reply) =>
      services.workload.run(reply, lengthOf(text), async (signal) => {
        const translations = await openDocument(services, glossary_id).translate(text, { signal });
        return {
          lines: alternatives
            ? await withAlternatives(services, translations, signal)
            : translations.map((line) => addAlternatives(line)),
        };
      }),
  );
}
