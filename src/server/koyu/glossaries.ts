// Edits glossaries entry by entry and with classes, which DeepL's routes can't, and imports and exports files.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { z } from "zod";
import { causeOf, InputError } from "../../errors.ts";
import { type GlossaryEntry, termKey } from "../../glossary/glossary.ts";
import { readGlossary } from "../../glossary/read-glossary.ts";
import { toCell } from "../../glossary/spreadsheet-text.ts";
import { sendFile } from "../attachment.ts";
import { UPLOAD_BYTES } from "../body-parsers.ts";
import { count, file, flag, glossaryName, optional, glossaryParams as params } from "../fields.ts";
import type { App, Services } from "../services.ts";
import type { StoredGlossary } from "../store/glossary-store.ts";

const tags = ["koyu"];

const entry = z.object({ source: z.string().trim(), target: z.string().trim(), class: z.string().trim().optional() });
const glossary = z.object({ glossary_id: z.string(), name: z.string(), entry_count: z.int() });
const response = { 200: glossary };

const describe = ({ id, name, entryCount }: StoredGlossary): z.output<typeof glossary> => ({
  glossary_id: id,
  name,
  entry_count: entryCount,
});

async function readUpload(upload: File): Promise<GlossaryEntry[]> {
  const folder = await mkdtemp(join(tmpdir(), "koyu-"));
  const path = join(
    folder,
    `glossary${extname(upload.name)
      .replace(/[^.\w]/g, "")
      .slice(0, 10)}`,
  );
  try {
    await writeFile(path, Buffer.from(await upload.arrayBuffer()));
    return await readGlossary(path);
  } catch (error) {
    throw new InputError(causeOf(error).replace(path, () => upload.name));
  } finally {
    await rm(folder, { recursive: true });
  }
}

function matching(entries: readonly GlossaryEntry[], search: string): readonly GlossaryEntry[] {
  const wanted = [...new Set([search, termKey(search)])].map((text) => text.toLowerCase());
  const holds = (text: string): boolean => wanted.some((part) => text.toLowerCase().includes(part));
  return search ? entries.filter(({ source, target }) => holds(source) || holds(target)) : entries;
}

/** Excel reads a file as UTF-8 only if it begins with a byte order mark. */
function toTable(entries: readonly GlossaryEntry[], format: "tsv" | "csv"): string {
  const quoted = (cell: string): string => (/^[^"]*[,;|，][^"]*$/.test(cell) ? `"${cell}"` : cell);
  const rowOf = ({ source, target, class: kind = "" }: GlossaryEntry): string =>
    `${[source, target, kind]
      .map(toCell)
      .map(quoted)
      .join(format === "csv" ? "," : "\t")}\n`;
  return `\ufeff${[{ source: "ja", target: "en", class: "class" }, ...entries].map(rowOf).join("")}`;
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

  const upload = z.object({ file, replace: optional(flag) });
  app.post(
    "/koyu/glossaries/:id/import",
    {
      bodyLimit: UPLOAD_BYTES,
      schema: {
        tags,
        summary: "Merge in a file's entries",
        consumes: ["multipart/form-data"],
        params,
        body: upload,
        response,
      },
    },
    async ({ params: { id }, body }) =>
      describe(glossaries.change(id, { clear: body.replace, set: await readUpload(body.file) })),
  );
  const format = z.object({ format: z.enum(["csv", "tsv"]).default("csv") });
  app.get(
    "/koyu/glossaries/:id/export",
    { schema: { tags, summary: "A glossary as a file that --glossary reads", params, querystring: format } },
    async ({ params: { id }, query }, reply) =>
      sendFile(reply, `${glossaries.get(id).name}.${query.format}`, toTable(glossaries.entries(id), query.format)),
  );
}
