// Imports a glossary file of any format that koyu reads, and exports one.
import { z } from "zod";
import type { GlossaryEntry } from "../../glossary/glossary.ts";
import { parseGlossary } from "../../glossary/read-glossary.ts";
import { toCell } from "../../glossary/spreadsheet-text.ts";
import { sendFile } from "../attachment.ts";
import { UPLOAD_BYTES } from "../body-parsers.ts";
import { file, flag, optional, glossaryParams as params } from "../fields.ts";
import type { App, Services } from "../services.ts";
import { describe, glossary } from "./glossaries.ts";

const tags = ["koyu"];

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

export function glossaryFiles(app: App, { glossaries }: Services): void {
  const response = { 200: glossary };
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
    async ({ params: { id }, body }) => {
      const set = await parseGlossary(Buffer.from(await body.file.arrayBuffer()), body.file.name);
      return describe(glossaries.change(id, { clear: body.replace, set }));
    },
  );
  const format = z.object({ format: z.enum(["csv", "tsv"]).default("csv") });
  app.get(
    "/koyu/glossaries/:id/export",
    { schema: { tags, summary: "A glossary as a file that --glossary reads", params, querystring: format } },
    async ({ params: { id }, query }, reply) =>
      sendFile(reply, `${glossaries.get(id).name}.${query.format}`, toTable(glossaries.entries(id), query.format)),
  );
}
