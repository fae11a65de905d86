// Checks the API key, wherever DeepL's or LibreTranslate's clients put it.
import { createHash, timingSafeEqual } from "node:crypto";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { Refusal } from "./refusal.ts";

/** A key in the body is seen only once all of that is in memory, so a stranger may send no more than this. */
const UNCHECKED_BYTES = 16 * 2 ** 20;

const digest = (key: string): Buffer => createHash("sha256").update(key).digest();

function keyOf({ headers, query }: FastifyRequest): unknown {
  const { auth_key, api_key } = query as Record<string, unknown>;
  return /^(?:DeepL-Auth-Key|Bearer) +(.+)/i.exec(headers.authorization ?? "")?.[1] ?? auth_key ?? api_key;
}

export function requireKey(app: FastifyInstance, key: string): void {
  const expected = digest(key);
  function check(request: FastifyRequest): void {
    const given = keyOf(request);
    if (typeof given !== "string" || !timingSafeEqual(digest(given), expected))
      throw new Refusal(403, "the API key is wrong or missing");
  }
  app.addHook("onRequest", async (request) => {
    const length = Number(request.headers["content-length"] ?? Infinity);
    if (keyOf(request) !== undefined) check(request);
    else if (Math.min(length, request.routeOptions.bodyLimit) > UNCHECKED_BYTES)
      throw new Refusal(
        403,
        "a body that may be over 16 MiB needs the API key in the Authorization header or the query",
      );
  });
  // By now the body's parameters have joined the query's.
  app.addHook("preValidation", async (request) => check(request));
}
