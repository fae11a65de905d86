// Reads a file's passages, and writes the file again with their translations in their places.
import { checkSize, LARGEST_DOCUMENT } from "../io/limits.ts";
import { type DecodedSource, decodeSource } from "../io/read-text.ts";
import type { Zip } from "../io/zip.ts";
import type { Format } from "./formats.ts";
import type { Content, Passage, Reader } from "./passage.ts";
import { readPassages, rewrite } from "./text-part.ts";

export interface OpenDocument {
  readonly passages: readonly Passage[];
  /** A passage with no translation stays as it is. A file in which none changes keeps its bytes. */
  write(translations: ReadonlyMap<Passage, Content>): Promise<Uint8Array>;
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
  const parts: { path: string; source: DecodedSource; passages: Passage[] }[] = [];
  for (const [path, read] of await findParts(zip, name)) {
    const source = await zip.read(path);
    const passages = await readPassages(source, read);
    if (passages.length > 0) parts.push({ path, source, passages });
  }
  return {
    passages: parts.flatMap(({ passages }) => passages),
    async write(translations) {
      const changed = new Map<string, Uint8Array>();
      for (const { path, source, passages } of parts) {
        const contents = await rewrite(source, passages, translations, true);
        if (contents) changed.set(path, contents);
      }
      return changed.size > 0 ? zip.write(changed) : bytes;
    },
  };
}

/** `name` is for messages. */
export async function openDocument(bytes: Uint8Array, format: Format, name: string): Promise<OpenDocument> {
  checkSize(bytes.length, LARGEST_DOCUMENT, name);
  if (format === "docx" || format === "xlsx" || format === "epub")
    return openArchive(bytes, await ARCHIVES[format](), name);
  const source = await decodeSource(bytes, name);
  const passages = await readPassages(source, await TEXT_FORMATS[format]());
  const isMarkup = format === "html" || format === "xliff";
  return {
    passages,
    write: async (translations) => (await rewrite(source, passages, translations, isMarkup)) ?? bytes,
  };
}
