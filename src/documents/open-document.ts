// Finds the texts of a file, each with its format's reader, and puts the file together again.
import { checkSize, LARGEST_DOCUMENT } from "../io/limits.ts";
import { decodeSource } from "../io/read-text.ts";
import type { Zip } from "../io/zip.ts";
import type { Format } from "./formats.ts";
import type { Reader } from "./passage.ts";
import type { TextPart } from "./text-part.ts";

export interface OpenDocument {
  readonly parts: readonly TextPart[];
  /** A file in which no part changes keeps its bytes. */
  pack(changed: ReadonlyMap<TextPart, Uint8Array>): Promise<Uint8Array>;
}

/** The parts of an archive that hold text, in reading order. */
export type PartFinder = (zip: Zip, name: string) => Promise<[path: string, read: Reader][]>;

const TEXT_FORMATS = {
  txt: async () => (await import("./plain-text.ts")).readPlainText,
  srt: async () => (await import("./subtitles/srt.ts")).readSrt,
  vtt: async () => (await import("./subtitles/srt.ts")).readVtt,
  ass: async () => (await import("./subtitles/ass.ts")).readAss,
  html: async () => (await import("./html.ts")).readHtml,
  md: async () => (await import("./markdown.ts")).readMarkdown,
  xliff: async () => (await import("./xliff.ts")).readXliff,
} satisfies Record<string, () => Promise<Reader>>;

const ARCHIVES: Record<Exclude<Format, keyof typeof TEXT_FORMATS>, () => Promise<PartFinder>> = {
  docx: async () => (await import("./office/docx.ts")).docxParts,
  xlsx: async () => (await import("./office/xlsx.ts")).xlsxParts,
  epub: async () => (await import("./epub.ts")).epubParts,
};

async function openArchive(bytes: Uint8Array, findParts: PartFinder, name: string): Promise<OpenDocument> {
  const zip = await (await import("../io/zip.ts")).openZip(bytes, name);
  const parts: (TextPart & { path: string })[] = [];
  for (const [path, read] of await findParts(zip, name))
    parts.push({ path, source: await zip.read(path), read, declaresEncoding: true });
  return {
    parts,
    async pack(changed) {
      const byPath = parts.flatMap((part) =>
        changed.has(part) ? [[part.path, changed.get(part) as Uint8Array] as const] : [],
      );
      return changed.size > 0 ? zip.write(new Map(byPath)) : bytes;
    },
  };
}

/** `name` is for messages. */
export async function openDocument(bytes: Uint8Array, format: Format, name: string): Promise<OpenDocument> {
  checkSize(bytes.length, LARGEST_DOCUMENT, name);
  if (format === "docx" || format === "xlsx" || format === "epub")
    return openArchive(bytes, await ARCHIVES[format](), name);
  const declaresEncoding = format === "html" || format === "xliff";
  const part = { source: await decodeSource(bytes, name), read: await TEXT_FORMATS[format](), declaresEncoding };
  return { parts: [part], pack: async (changed) => changed.get(part) ?? bytes };
}
