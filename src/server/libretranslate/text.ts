// LibreTranslate's text translation and language detection.
import { z } from "zod";
import { translateFragments } from "../../documents/translate-document.ts";
import { hasJapanese } from "../../japanese/script.ts";
import { count, english, glossaryId, japaneseOrAuto, optional } from "../fields.ts";
import { Refusal } from "../refusal.ts";
import { type App, openDocument, type Services } from "../services.ts";
import { translatePlain } from "../translate-texts.ts";
import { lengthOf } from "../workload.ts";

const tags = ["LibreTranslate"];

export const languageParameters = z.object({
  source: japaneseOrAuto.default("auto"),
  target: english,
  glossary_id: optional(glossaryId).describe("koyu's addition: a stored glossary"),
});

const oneOrMany = <Schema extends z.ZodType>(schema: Schema): z.ZodUnion<[Schema, z.ZodArray<Schema>]> =>
  z.union([schema, z.array(schema)]);

const body = languageParameters.extend({
  q: z.union([z.string(), z.array(z.string()).min(1)], "expected a string or an array of strings"),
  format: optional(z.enum(["text", "html"])),
  alternatives: optional(count),
});
const detection = z.object({ confidence: z.number(), language: z.string() });
const result = z.object({
  translatedText: oneOrMany(z.string()),
  detectedLanguage: oneOrMany(detection).optional(),
  alternatives: oneOrMany(z.array(z.string())).optional(),
});

/** koyu tells only Japanese from the rest, which it leaves as it is. */
const detect = (text: string): z.output<typeof detection> =>
  hasJapanese(text) ? { confidence: 100, language: "ja" } : { confidence: 0, language: "en" };

export function libreText(app: App, services: Services): void {
  app.post(
    "/translate",
    { schema: { tags, summary: "Translate texts", body, response: { 200: result } } },
    ({ body: { q, source, format, glossary_id, alternatives } }, reply) => {
      const texts = [q].flat();
      const shaped = <T>(values: T[]): T | T[] => (Array.isArray(q) ? values : values[0]);
      const document = openDocument(services, glossary_id);
      const translate = (signal: AbortSignal): Promise<string[]> =>
        format === "html"
          ? translateFragments(texts, "html", document, { signal })
          : translatePlain(document, texts, signal);
      return services.workload.run(reply, lengthOf(texts), async (signal) => ({
        translatedText: shaped(await translate(signal)),
        detectedLanguage: /^auto$/i.test(source) ? shaped(texts.map(detect)) : undefined,
        alternatives: alternatives ? shaped(texts.map((): string[] => [])) : undefined,
      }));
    },
  );
  app.post(
    "/detect",
    {
      schema: {
        tags,
        summary: "Whether a text is Japanese",
        body: z.object({ q: z.string() }),
        response: { 200: z.array(detection) },
      },
    },
    ({ body: { q } }) => [detect(q)],
  );
  app.post("/suggest", { schema: { hide: true } }, () => {
    throw new Refusal(403, "Suggestions are disabled on this server.");
  });
}
