// DeepL's documents: upload a file, ask until it is done, and download it once.
import { z } from "zod";
import { formatOf } from "../../documents/formats.ts";
import { sendDocument } from "../attachment.ts";
import { UPLOAD_BYTES } from "../body-parsers.ts";
import { file, optional } from "../fields.ts";
import { messageOf, Refusal } from "../refusal.ts";
import type { App, Services } from "../services.ts";
import { formatOfUpload, translateUpload } from "../translate-upload.ts";
import { documentFor, translationParameters } from "./parameters.ts";

const tags = ["DeepL"];

const upload = translationParameters.extend({
  file,
  filename: optional(z.string()),
  output_format: optional(z.string()).describe("Only the file's own"),
});
const handle = z.object({ document_id: z.string(), document_key: z.string() });
const byHandle = { tags, params: z.object({ id: z.string() }), body: handle.pick({ document_key: true }) };
const progress = z.object({
  document_id: z.string(),
  status: z.enum(["queued", "translating", "done", "error"]),
  billed_characters: z.int().optional(),
  error_message: z.string().optional(),
});

export function documentTranslation(app: App, services: Services): void {
  const { documents, workload } = services;
  app.post(
    "/v2/document",
    {
      bodyLimit: UPLOAD_BYTES,
      schema: {
        tags,
        summary: "Upload a document",
        consumes: ["multipart/form-data"],
        body: upload,
        response: { 200: handle },
      },
    },
    ({ body }) => {
      const name = body.filename ?? body.file.name;
      const format = formatOfUpload(name);
      if (body.output_format && formatOf(`.${body.output_format}`) !== format)
        throw new Refusal(400, "output_format: not supported: a document keeps its format");
      const document = documentFor(services, body);
      const { id, key } = documents.add(body.file.size, async () => {
        const translated = await translateUpload(body.file, name, document);
        workload.done += translated.characters;
        return translated;
      });
      return { document_id: id, document_key: key };
    },
  );
  app.post(
    "/v2/document/:id",
    {
      config: { collects: true },
      schema: { ...byHandle, summary: "Whether a document is done", response: { 200: progress } },
    },
    ({ params: { id }, body }) => {
      const state = documents.state({ id, key: body.document_key });
      return {
        document_id: id,
        status: state.status,
        billed_characters: state.status === "done" ? state.file.characters : undefined,
        error_message: state.status === "error" ? messageOf(state.error) : undefined,
      };
    },
  );
  app.post(
    "/v2/document/:id/result",
    { config: { collects: true }, schema: { ...byHandle, summary: "Download a document, which deletes it" } },
    ({ params: { id }, body }, reply) => sendDocument(reply, documents, { id, key: body.document_key }),
  );
}
