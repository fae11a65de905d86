// The routes that list, describe and delete glossaries, which v2 and v3 share but for the shape of a description.
import { z } from "zod";
import { glossaryParams as params } from "../fields.ts";
import type { App, Services } from "../services.ts";
import type { StoredGlossary } from "../store/glossary-store.ts";

const tags = ["DeepL"];

export function sharedRoutes(
  app: App,
  glossaries: Services["glossaries"],
  path: string,
  description: z.ZodType,
  describe: (glossary: StoredGlossary) => unknown,
): void {
  app.get(
    path,
    {
      schema: {
        tags,
        summary: "List the glossaries",
        response: { 200: z.object({ glossaries: z.array(description) }) },
      },
    },
    () => ({ glossaries: glossaries.list().map(describe) }),
  );
  app.get(
    `${path}/:id`,
    { schema: { tags, summary: "Describe a glossary", params, response: { 200: description } } },
    (request) => describe(glossaries.get(request.params.id)),
  );
  app.delete(
    `${path}/:id`,
    { schema: { tags, summary: "Delete a glossary", params, response: { 204: z.null() } } },
    async (request, reply) => {
      glossaries.delete(request.params.id);
      return reply.code(204).send(null);
    },
  );
}
