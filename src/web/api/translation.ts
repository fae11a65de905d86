// The routes that translate into English.
import type { FoundName, TranslatedName, Translation } from "../../translate/translation.ts";
import { request, requestJson, upload } from "./request.ts";

export type Name = TranslatedName & FoundName;

export interface Line extends Translation {
  readonly names: readonly Name[];
}

interface Excerpt {
  readonly opening: readonly Line[];
  /** The lines after the opening that bring a new name. */
  readonly later: readonly Line[];
  readonly line_count: number;
}

export interface TranslatedDocument extends Excerpt {
  readonly contents: Blob;
}

export const translateText = async (text: string, glossary_id: string, signal: AbortSignal): Promise<Line[]> =>
  (await requestJson<{ lines: Line[] }>("POST koyu/translate", { body: { text, glossary_id }, signal })).lines;

export async function translateFile(file: File, glossary_id: string, signal: AbortSignal): Promise<TranslatedDocument> {
  const body = upload(file, { glossary_id });
  const { download, ...excerpt } = await requestJson<Excerpt & { download: string }>("POST koyu/document", {
    body,
    signal,
  });
  // Fetched at once, and never cancelled, since that is what deletes the server's copy.
  return { ...excerpt, contents: await (await request(`GET ${download}`)).blob() };
}
