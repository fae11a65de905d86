// DeepL's v2 glossaries, which are made whole and never edited.
import { z } from "zod";
import { glossaryName, glossaryParams as params } from "../fields.ts";
import type { App, Services } from "../services.ts";
import type { StoredGlossary } from "../store/glossary-store.ts";
import { dictionarySchema, entriesOf, GLOSSARY_BYTES, PAIR, pairSchema, toTsv } from "./dictionary.ts";
import { sharedRoutes } from "./shared-routes.ts";

const tags = ["DeepL"];

const glossarySchema = pairSchema.extend({
  glossary_id: z.string(),
  name: z.string(),
  ready: z.boolean(),
  creation_time: z.string(),
  entry_count: z.int(),
});

const describe = ({ id, name, created, entryCount }: StoredGlossary): z.output<typeof glossarySchema> => ({
  glossary_id: id,
  name,
  ready: true,
  ...PAIR,
  creation_time: created,
  entry_count: entryCount,
});

export function glossariesV2(app: App, { glossaries }: Services): void {
  app.post(
    "/v2/glossaries",
    {
      bodyLimit: GLOSSARY_BYTES,
      schema: {
        tags,
        summary: "Create a glossary",
        body: dictionarySchema.extend({ name: glossaryName }),
        response: { 201: glossarySchema },
      },
    },
    async ({ body }, reply) => reply.code(201).send(describe(glossaries.create(body.name, entriesOf(body)))),
  );
  sharedRoutes(app, glossaries, "/v2/glossaries", glossarySchema, describe);
  app.get(
    "/v2/glossaries/:id/entries",
    {
      schema: {
        tags,
        summary: "A glossary's entries as TSV",
        params,
        produces: ["text/tab-separated-values"],
        response: { 200: z.string() },
      },
    },
    async (request, reply) =>
      reply.type("text/tab-separated-values; charset=utf-8").send(toTsv(glossaries.entries(request.params.id))),
  );
}
