// Translates a file, and shows enough of it to check every name.

import { z } from "zod";
import type { Translation } from "../../translate/translation.ts";
import { downloadPath } from "../attachment.ts";
import { UPLOAD_BYTES } from "../body-parsers.ts";
import { file, glossaryId, optional } from "../fields.ts";
import { type App, openDocument, type Services } from "../services.ts";
import { translateUpload } from "../translate-upload.ts";
import { lineWithAlternatives, withAlternatives } from "./alternatives.ts";

const OPENING_LINES = 200;
const OPENING_CHARACTERS = 50_000;

const translated = z.object({
  download: z.string().describe("The file's address, relative to the server's. It works once"),
  opening: z.array(lineWithAlternatives).describe("The first passages, without their tags"),
  later: z.array(lineWithAlternatives).describe("Each later passage that brings a new name, spelling or miss"),
  line_count: z.int(),
});

class Excerpt {
  readonly opening: Translation[] = [];
  readonly later: Translation[] = [];
  count = 0;
  #characters = 0;
  readonly #seen = new Set<string>();

  add(line: Translation): void {
    if (!line.source.trim()) return;
    const known = this.#seen.size;
    for (const { source, target, targetSpan } of line.names) this.#seen.add([source, target, !targetSpan].join("\t"));
    if (this.count < OPENING_LINES && this.#characters < OPENING_CHARACTERS) this.opening.push(line);
    else if (this.#seen.size > known) this.later.push(line);
    this.count++;
    this.#characters += line.source.length;
  }
}

export function documentWithNames(app: App, services: Services): void {
  const schema = {
    tags: ["koyu"],
    summary: "Translate a file, and list its names",
    consumes: ["multipart/form-data"],
    body: z.object({ file, glossary_id: optional(glossaryId) }),
    response: { 200: translated },
  };
  app.post("/koyu/document", { bodyLimit: UPLOAD_BYTES, schema }, async ({ body }, reply) => {
    const excerpt = new Excerpt();
    const onTranslations = (lines: readonly Translation[]): void => {
      for (const line of lines) excerpt.add(line);
    };
    async function work(signal: AbortSignal) {
      const document = openDocument(services, body.glossary_id);
      const result = await translateUpload(body.file, body.file.name, document, { signal, onTranslations });
      return { result, lines: await withAlternatives(services, [...excerpt.opening, ...excerpt.later], signal) };
    }
    const { result, lines } = await services.workload.run(
      reply,
      body.file.size,
      work,
      (done) => done.result.characters,
    );
    return {
      download: downloadPath(services.documents.keep(result), result.name),
      opening: lines.slice(0, excerpt.opening.length),
      later: lines.slice(excerpt.opening.length),
      line_count: excerpt.count,
    };
  });
}
