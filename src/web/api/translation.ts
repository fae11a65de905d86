// The routes that translate into English.
import type { FoundName, TranslatedName, Translation } from "../../translate/translation.ts";
import { request, requestJson, upload } from "./request.ts";

export type Name = TranslatedName & FoundName;

export interface Line extends Translation {
  readonly names: readonly Name[];
}

export const translateText = async (text: string, glossary_id: string, signal: AbortSignal): Promise<Line[]> =>
  (await requestJson<{ lines: Line[] }>("POST koyu/translate", { body: { text, glossary_id }, signal })).lines;

export async function translateFile(file: File, glossary_id: string, signal: AbortSignal): Promise<Blob> {
  const body = upload(file, { target: "en", glossary_id });
  const reply = await requestJson<{ translatedFileUrl: string }>("POST translate_file", { body, signal });
  // Fetched at once, and never cancelled, since that is what deletes the server's copy.
  return (await request(`GET ${new URL(reply.translatedFileUrl).pathname.slice(1)}`)).blob();
}
