// LibreTranslate's files: the reply to an upload is an address to download from, which serves as its own key.
import { z } from "zod";
import { downloadPath, sendDocument } from "../attachment.ts";
import { UPLOAD_BYTES } from "../body-parsers.ts";
import { file } from "../fields.ts";
import { type App, openDocument, type Services } from "../services.ts";
import { translateUpload } from "../translate-upload.ts";
import { languageParameters } from "./text.ts";

const tags = ["LibreTranslate"];

export function libreUpload(app: App, services: Services): void {
  const schema = {
    tags,
    summary: "Translate a file",
    consumes: ["multipart/form-data"],
    body: languageParameters.extend({ file }),
    response: { 200: z.object({ translatedFileUrl: z.string() }) },
  };
  app.post("/translate_file", { bodyLimit: UPLOAD_BYTES, schema }, async ({ body, headers, host }, reply) => {
    const translated = await services.workload.run(
      reply,
      body.file.size,
      (signal) => translateUpload(body.file, body.file.name, openDocument(services, body.glossary_id), { signal }),
      ({ characters }) => characters,
    );
    const path = downloadPath(services.documents.keep(translated), translated.name);
    const scheme = headers["x-forwarded-proto"] === "https" ? "https" : "http";
    return { translatedFileUrl: `${scheme}://${host}/${path}` };
  });
}

export function libreDownload(app: App, { documents }: Services): void {
  const schema = {
    tags,
    security: [],
    summary: "Download a file, which deletes it",
    params: z.object({ name: z.string() }),
  };
  // A HEAD would use the download up.
  app.get(
    "/download_file/:name",
    { exposeHeadRoute: false, config: { collects: true }, schema },
    ({ params }, reply) => {
      const [id, key] = params.name.split(".");
      return sendDocument(reply, documents, { id, key });
    },
  );
}
