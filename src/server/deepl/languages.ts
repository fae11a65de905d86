// What DeepL's clients ask before they translate: the languages, and the account's usage.
import { z } from "zod";
import { optional } from "../fields.ts";
import type { App, Services } from "../services.ts";
import { PAIR, pairSchema } from "./dictionary.ts";

const tags = ["DeepL"];

const LANGUAGES = {
  source: [{ language: "JA", name: "Japanese" }],
  target: [
    { language: "EN-US", name: "English (American)", supports_formality: false },
    { language: "EN-GB", name: "English (British)", supports_formality: false },
  ],
};

/** There is no quota, but clients need a number. */
const CHARACTER_LIMIT = 1e12;

const kind = z.object({ type: optional(z.enum(["source", "target"])) });
const languages = z.array(
  z.object({ language: z.string(), name: z.string(), supports_formality: z.boolean().optional() }),
);
const usage = z.object({ character_count: z.int(), character_limit: z.int() });
const pairs = z.object({ supported_languages: z.array(pairSchema) });

export function languagesAndUsage(app: App, { workload }: Services): void {
  app.route({
    method: ["GET", "POST"],
    url: "/v2/languages",
    schema: { tags, summary: "The source or target languages", querystring: kind, response: { 200: languages } },
    handler: ({ query }) => LANGUAGES[query.type ?? "source"],
  });
  app.route({
    method: ["GET", "POST"],
    url: "/v2/usage",
    schema: { tags, summary: "Characters translated since the server started", response: { 200: usage } },
    handler: () => ({ character_count: workload.done, character_limit: CHARACTER_LIMIT }),
  });
  app.get(
    "/v2/glossary-language-pairs",
    { schema: { tags, summary: "The pairs that a glossary can have", response: { 200: pairs } } },
    () => ({ supported_languages: [PAIR] }),
  );
}
