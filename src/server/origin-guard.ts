// Keeps web pages of other sites out. A page can post a form anywhere, and can point its own host name at this machine.
import { isIP } from "node:net";
import { hostname as machineName } from "node:os";
import cors from "@fastify/cors";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { Refusal } from "./refusal.ts";

export interface Reach {
  /** The address to listen on. */
  readonly host: string;
  /** Further names by which clients reach the server, such as a proxy's. */
  readonly allowHost?: readonly string[];
  /** Origins whose pages may call the server. */
  readonly allowOrigin?: readonly string[];
}

export const isLoopback = (host: string): boolean => /^(?:localhost|127(?:\.\d{1,3}){3}|::1)$/i.test(host);

const parseUrl = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

export function guardOrigin(app: FastifyInstance, { host, allowHost = [], allowOrigin = [] }: Reach): void {
  const named = new Set(allowHost.map((name) => name.toLowerCase().replace(/^([^:]+):\d+$/, "$1")));
  const origins = allowOrigin.map((origin) => origin.toLowerCase().replace(/\/$/, ""));
  const ownNames = new Set([host.toLowerCase(), machineName().toLowerCase()]);
  const isOwn = (name: string): boolean =>
    isLoopback(name) || named.has(name) || (!isLoopback(host) && (isIP(name) !== 0 || ownNames.has(name)));

  function isForeignPage({ headers }: FastifyRequest): boolean {
    // A browser names no origin when a page embeds an address, and a link that is followed shows nothing to its page.
    if (headers.origin === undefined)
      return /-site$/.test(String(headers["sec-fetch-site"])) && headers["sec-fetch-dest"] !== "document";
    const page = parseUrl(headers.origin);
    return !(origins.includes(headers.origin) || (page && (page.host === headers.host || named.has(page.hostname))));
  }

  app.addHook("onRequest", async (request, reply) => {
    reply.headers({ "x-content-type-options": "nosniff", "x-frame-options": "DENY", "cache-control": "no-store" });
    if (!isOwn(request.hostname.toLowerCase().replace(/^\[(.*)\]$/, "$1")))
      throw new Refusal(403, "the Host header names another server: koyu serve --allow-host admits a name");
    if (isForeignPage(request))
      throw new Refusal(403, "cross-origin requests are refused: koyu serve --allow-origin admits an origin");
  });
  if (origins.length > 0) app.register(cors, { origin: origins, methods: ["GET", "POST", "PUT", "PATCH", "DELETE"] });
}
