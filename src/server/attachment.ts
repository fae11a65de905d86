// Sends a file to be saved, never shown: a translated page must not run as the server's own.
import type { FastifyReply } from "fastify";

export function sendFile(reply: FastifyReply, name: string, contents: string | Uint8Array): FastifyReply {
  const encoded = encodeURIComponent(name.slice(-200).toWellFormed()).replace(/['()*]/g, "_");
  return reply
    .type("application/octet-stream")
    .header("content-disposition", `attachment; filename*=UTF-8''${encoded}`)
    .send(contents);
}
