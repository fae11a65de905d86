// Edits glossaries entry by entry and with classes, which DeepL's routes can't.
import { z } from "zod";
import { type GlossaryEntry, termKey } from "../../glossary/glossary.ts";
import { count, glossaryName, glossaryParams as params } from "../fields.ts";
import type { App, Services } from "../services.ts";
import type { StoredGlossary } from "../store/glossary-store.ts";

const tags = ["koyu"];

const entry = z.object({ source: z.string().trim(), target: z.string().trim(), class: z.string().trim().optional() });
export const glossary = z.object({ glossary_id: z.string(), name: z.string(), entry_count: z.int() });
const response = { 200: glossary };

export const describe = ({ id, name, entryCount }: StoredGlossary): z.output<typeof glossary> => ({
  glossary_id: id,
  name,
  entry_count: entryCount,
});

function matching(entries: readonly GlossaryEntry[], search: string): readonly GlossaryEntry[] {
  const wanted = [...new Set([search, termKey(search)])].map((text) => text.toLowerCase());
  const holds = (text: string): boolean => wanted.some((part) => text.toLowerCase().includes(part));
  return search ? entries.filter(({ source, target }) => holds(source) || holds(target)) : entries;
}

export function glossaryEditing(app: App, { glossaries }: Services): void {
  app.get(
    "/koyu/glossaries",
    {
      schema: { tags, summary: "List the glossaries", response: { 200: z.object({ glossaries: z.array(glossary) }) } },
    },
    () => ({ glossaries: glossaries.list().map(describe) }),
  );
  app.post(
    "/koyu/glossaries",
    {
      schema: {
        tags,
        summary: "Create an empty glossary",
        body: z.object({ name: glossaryName }),
        response: { 201: glossary },
      },
    },
    async ({ body }, reply) => reply.code(201).send(describe(glossaries.create(body.name, []))),
  );

  const page = z.object({
    search: z.string().default(""),
    offset: count.default(0),
    limit: count.max(10_000).default(1000),
  });
  const found = z.object({ total: z.int(), entries: z.array(entry) });
  app.get(
    "/koyu/glossaries/:id/entries",
    {
      schema: {
        tags,
        summary: "Search a glossary, newest entry first",
        params,
        querystring: page,
        response: { 200: found },
      },
    },
    ({ params: { id }, query: { search, offset, limit } }) => {
      const entries = matching(glossaries.entries(id), search);
      return { total: entries.length, entries: entries.toReversed().slice(offset, offset + limit) };
    },
  );
  app.put(
    "/koyu/glossaries/:id/entries",
    { schema: { tags, summary: "Set one entry", params, body: entry, response } },
    ({ params: { id }, body }) => describe(glossaries.change(id, { set: [body] })),
  );
  app.delete(
    "/koyu/glossaries/:id/entries",
    { schema: { tags, summary: "Delete one entry", params, querystring: entry.pick({ source: true }), response } },
    ({ params: { id }, query }) => describe(glossaries.change(id, { remove: query.source })),
  );
}
