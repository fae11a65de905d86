// DeepL's v3 glossaries, which hold a dictionary for each pair of languages. koyu has one pair.
import { z } from "zod";
import { english, glossaryName, japanese, optional, glossaryParams as params } from "../fields.ts";
import { Refusal } from "../refusal.ts";
import type { App, Services } from "../services.ts";
import type { StoredGlossary } from "../store/glossary-store.ts";
import { GLOSSARY_BYTES as bodyLimit, dictionarySchema, entriesOf, PAIR, pairSchema, toTsv } from "./dictionary.ts";
import { sharedRoutes } from "./shared-routes.ts";

const tags = ["DeepL"];

const countSchema = pairSchema.extend({ entry_count: z.int() });
const glossarySchema = z.object({
  glossary_id: z.string(),
  name: z.string(),
  creation_time: z.string(),
  dictionaries: z.array(countSchema),
});
const entriesSchema = z.object({
  dictionaries: z.array(pairSchema.extend({ entries: z.string(), entries_format: z.literal("tsv") })),
});

const describe = ({ id, name, created, entryCount }: StoredGlossary): z.output<typeof glossarySchema> => ({
  glossary_id: id,
  name,
  creation_time: created,
  dictionaries: entryCount > 0 ? [{ ...PAIR, entry_count: entryCount }] : [],
});

/** deepl-node sends a form, with keys such as `dictionaries[0].entries`. */
function nestDictionaries(body: unknown): unknown {
  const nested = new Map<string, Map<string, unknown>>();
  for (const [key, value] of Object.entries(body as object)) {
    const [, index, field] = /^dictionaries\[(\d+)\]\.(\w+)$/.exec(key) ?? [];
    if (field) nested.set(index, (nested.get(index) ?? new Map()).set(field, value));
  }
  const dictionaries = Array.from(nested.values(), (fields) => Object.fromEntries(fields));
  return nested.size > 0 ? { ...(body as object), dictionaries } : body;
}

const dictionaries = z.array(dictionarySchema);
const creation = z.preprocess(nestDictionaries, z.object({ name: glossaryName, dictionaries: dictionaries.min(1) }));
const patch = z.preprocess(
  nestDictionaries,
  z.object({ name: optional(glossaryName), dictionaries: optional(dictionaries) }),
);

export function glossariesV3(app: App, { glossaries }: Services): void {
  function requireDictionary(id: string, pair: z.output<typeof pairSchema>): void {
    const isOwnPair = japanese.safeParse(pair.source_lang).success && english.safeParse(pair.target_lang).success;
    if (glossaries.get(id).entryCount === 0 || !isOwnPair)
      throw new Refusal(404, "No dictionary found for language pair");
  }

  app.post(
    "/v3/glossaries",
    { bodyLimit, schema: { tags, summary: "Create a glossary", body: creation, response: { 201: glossarySchema } } },
    async ({ body }, reply) =>
      reply.code(201).send(describe(glossaries.create(body.name, body.dictionaries.flatMap(entriesOf)))),
  );
  sharedRoutes(app, glossaries, "/v3/glossaries", glossarySchema, describe);
  app.patch(
    "/v3/glossaries/:id",
    {
      bodyLimit,
      schema: {
        tags,
        summary: "Rename a glossary, or merge entries in",
        params,
        body: patch,
        response: { 200: glossarySchema },
      },
    },
    ({ params: { id }, body }) =>
      describe(glossaries.change(id, { name: body.name, set: body.dictionaries?.flatMap(entriesOf) })),
  );
  app.get(
    "/v3/glossaries/:id/entries",
    {
      schema: {
        tags,
        summary: "A dictionary's entries",
        params,
        querystring: pairSchema,
        response: { 200: entriesSchema },
      },
    },
    ({ params: { id }, query }) => {
      requireDictionary(id, query);
      return { dictionaries: [{ ...PAIR, entries: toTsv(glossaries.entries(id)), entries_format: "tsv" as const }] };
    },
  );
  app.put(
    "/v3/glossaries/:id/dictionaries",
    {
      bodyLimit,
      schema: { tags, summary: "Replace a dictionary", params, body: dictionarySchema, response: { 200: countSchema } },
    },
    ({ params: { id }, body }) => ({
      ...PAIR,
      entry_count: glossaries.change(id, { clear: true, set: entriesOf(body) }).entryCount,
    }),
  );
  app.delete(
    "/v3/glossaries/:id/dictionaries",
    { schema: { tags, summary: "Delete a dictionary", params, querystring: pairSchema, response: { 204: z.null() } } },
    async ({ params: { id }, query }, reply) => {
      requireDictionary(id, query);
      glossaries.change(id, { clear: true });
      return reply.code(204).send(null);
    },
  );
}
