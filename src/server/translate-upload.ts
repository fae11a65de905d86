// Translates an uploaded file, whose name says its format.
import {
  FORMATS,
  type Format,
  formatOf,
  type TranslateDocumentOptions,
  translateDocument,
} from "../documents/translate-document.ts";
import type { TranslationDocument } from "../translate/document.ts";
import { Refusal } from "./refusal.ts";
import type { TranslatedFile } from "./store/documents.ts";

export function formatOfUpload(name: string): Format {
  const format = formatOf(name);
  if (!format) throw new Refusal(400, `${name}: the file's extension must be one of ${FORMATS.join(", ")}`);
  return format;
}

export async function translateUpload(
  upload: Blob,
  name: string,
  document: TranslationDocument,
  options: Pick<TranslateDocumentOptions, "signal" | "onTranslations"> = {},
): Promise<TranslatedFile> {
  let characters = 0;
  const onProgress = (done: number): void => {
    characters = done;
  };
  const source = Buffer.from(await upload.arrayBuffer());
  const bytes = await translateDocument(source, formatOfUpload(name), document, { ...options, name, onProgress });
  return { name, bytes, characters };
}
