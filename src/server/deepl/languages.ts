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

const FEATURES = { translate_text: ["glossary", "tag_handling"], translate_document: ["glossary"], glossary: [] };

const support = z.object({
  lang: z.string(),
  name: z.string(),
  status: z.string(),
  usable_as_source: z.boolean(),
  usable_as_target: z.boolean(),
  features: z.record(z.string(), z.object({ status: z.string() })),
});

/** v3 lists both sides in one. A glossary's target has no region. */
function supportFor(resource: string): z.output<typeof support>[] {
  const [, names] = Object.entries(FEATURES).find(([name]) => name === resource) ?? [];
  if (!names) return [];
  const features = Object.fromEntries(names.map((name) => [name, { status: "stable" }]));
  const targets = resource === "glossary" ? [{ language: "EN", name: "English" }] : LANGUAGES.target;
  return [...LANGUAGES.source, ...targets].map(({ language, name }) => ({
    lang: language.replace(/^../, (code) => code.toLowerCase()),
    name,
    status: "stable",
    usable_as_source: language === "JA",
    usable_as_target: language !== "JA",
    features,
  }));
}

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
    "/v3/languages",
    {
      schema: {
        tags,
        summary: "The languages of a resource",
        querystring: z.object({ resource: z.string() }),
        response: { 200: z.array(support) },
      },
    },
    ({ query }) => supportFor(query.resource),
  );
  app.get("/v3/languages/resources", { schema: { tags, summary: "The resources and their features" } }, () =>
    Object.entries(FEATURES).map(([name, features]) => ({
      name,
      features: features.map((feature) => ({ name: feature })),
    })),
  );
  app.get(
    "/v2/glossary-language-pairs",
    { schema: { tags, summary: "The pairs that a glossary can have", response: { 200: pairs } } },
    () => ({ supported_languages: [PAIR] }),
  );
}
