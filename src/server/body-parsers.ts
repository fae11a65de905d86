// Every route reads JSON, a form or multipart, since clients differ, and takes parameters from the query too.

import { Busboy, type BusboyHeaders } from "@fastify/busboy";
import formbody from "@fastify/formbody";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { causeOf } from "../errors.ts";
import { LARGEST_DOCUMENT } from "../io/limits.ts";
import { Refusal } from "./refusal.ts";

/** DeepL's limit for a request that holds text. */
export const TEXT_BYTES = 128 * 1024;
/** The largest document, with room for the other fields of its form. */
export const UPLOAD_BYTES = LARGEST_DOCUMENT + TEXT_BYTES;

const MOST_PARTS = 10_000;

/** Fastify has read the body within the route's limit, so no field is cut short. A repeated field gives an array. */
function parseMultipart(request: FastifyRequest, body: Buffer): Promise<object> {
  return new Promise<object>((resolve, reject) => {
    const fields = new Map<string, (string | File)[]>();
    const add = (name: string, value: string | File): unknown =>
      fields.get(name)?.push(value) ?? fields.set(name, [value]);
    new Busboy({ headers: request.headers as BusboyHeaders, limits: { fieldSize: Infinity, parts: MOST_PARTS } })
      .on("field", add)
      .on("file", (name, stream, filename = "") => {
        const chunks: Buffer<ArrayBuffer>[] = [];
        stream.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
        stream.on("end", () => add(name, new File(chunks, filename)));
      })
      .on("partsLimit", () => reject(new Error(`it has more than ${MOST_PARTS.toLocaleString("en")} parts`)))
      .on("error", reject)
      .on("finish", () =>
        resolve(
          Object.fromEntries([...fields].map(([name, values]) => [name, values.length > 1 ? values : values[0]])),
        ),
      )
      .end(body);
  }).catch((error: unknown) => {
    throw new Refusal(400, `the multipart body can't be read: ${causeOf(error)}`);
  });
}

export function parseBodies(app: FastifyInstance): void {
  // DeepL's Python client sends the parameters of a GET as a form.
  app.addHttpMethod("GET", { hasBody: true, overrideExisting: true });
  app.register(formbody);
  app.addContentTypeParser("multipart/form-data", { parseAs: "buffer" }, parseMultipart);
  // Some clients name JSON as the type of every request, also of one with no body.
  const parseJson = app.getDefaultJsonParser("error", "error");
  app.addContentTypeParser<string>("application/json", { parseAs: "string" }, (request, body, done) =>
    body === "" ? done(null, {}) : parseJson(request, body, done),
  );
  app.addHook("preValidation", async (request) => {
    const body = request.body || {};
    if (typeof body !== "object" || Array.isArray(body))
      throw new Refusal(400, "the body must be a JSON object or a form");
    request.body = request.query = { ...(request.query as object), ...body };
  });
}
