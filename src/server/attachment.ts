// Sends a file to be saved, never shown: a translated page must not run as the server's own.
import { extname } from "node:path";
import type { FastifyReply } from "fastify";
import { Refusal } from "./refusal.ts";
import type { Documents, Handle } from "./store/documents.ts";

/** From the server's root. Clients name the download after its address, so that ends as the file does. */
export const downloadPath = ({ id, key }: Handle, name: string): string => `download_file/${id}.${key}${extname(name)}`;

export function sendFile(reply: FastifyReply, name: string, contents: string | Uint8Array): FastifyReply {
  const encoded = encodeURIComponent(name.slice(-200).toWellFormed()).replace(/['()*]/g, "_");
  return reply
    .type("application/octet-stream")
    .header("content-disposition", `attachment; filename*=UTF-8''${encoded}`)
    .send(contents);
}

/** The document is deleted once it has been sent whole. A download that breaks off can be tried again. */
export function sendDocument(reply: FastifyReply, documents: Documents, handle: Handle): FastifyReply {
  const state = documents.state(handle);
  if (state.status === "error") throw state.error;
  // DeepL's clients know this state by its status.
  if (state.status !== "done") throw new Refusal(503, "Document not ready");
  const { socket } = reply.request;
  reply.raw.once("finish", () => socket.errored || socket.destroyed || documents.delete(handle));
  return sendFile(reply, state.file.name, state.file.bytes);
}
