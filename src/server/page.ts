// Serves the web page, which the build leaves gzipped in dist/web. It needs no API key.
import { createReadStream } from "node:fs";
import { readdir } from "node:fs/promises";
import { extname } from "node:path";
import { createGunzip } from "node:zlib";
import type { FastifyPluginAsync } from "fastify";
import { KoyuError } from "../errors.ts";

/** The same from src/ and from dist/. */
const FOLDER = new URL("../../dist/web/", import.meta.url);

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".ttf": "font/ttf",
};

/** Nothing inline, nothing from elsewhere, and no string may be parsed as HTML. */
const POLICY = [
  ...["script", "style", "font", "img", "connect"].map((kind) => `${kind}-src 'self'`),
  ...["default-src", "base-uri", "form-action", "frame-ancestors", "trusted-types"].map((name) => `${name} 'none'`),
  "require-trusted-types-for 'script'",
].join("; ");

export const page: FastifyPluginAsync = async (app) => {
  const files = await readdir(FOLDER).catch(() => {
    throw new KoyuError("the web page has not been built: run npm run build");
  });
  for (const file of files) {
    const name = file.replace(/\.gz$/, "");
    app.get(name === "index.html" ? "/" : `/${name}`, { schema: { hide: true } }, (request, reply) => {
      reply.type(TYPES[extname(name)]).headers({ "content-security-policy": POLICY, vary: "accept-encoding" });
      // The fonts are large, and their names hold a hash of their contents.
      if (extname(name) === ".ttf") reply.header("cache-control", "max-age=31536000, immutable");
      const gzipped = createReadStream(new URL(file, FOLDER));
      return request.headers["accept-encoding"]?.includes("gzip")
        ? reply.header("content-encoding", "gzip").send(gzipped)
        : reply.send(gzipped.compose(createGunzip()));
    });
  }
};
