// Zip archives, which hold Office documents and e-books.
import { configure, type Entry, Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from "@zip.js/zip.js";
import { causeOf, InputError, KoyuError } from "../errors.ts";
import { checkSize, LARGEST_UNZIPPED } from "./limits.ts";
import { type DecodedSource, decodeSource } from "./read-text.ts";

configure({ useWebWorkers: false });

export interface Zip {
  readonly paths: readonly string[];
  /** Its name is the archive's and then its own. */
  read(path: string): Promise<DecodedSource>;
  /** The archive again, in the same order, with other contents for some paths. */
  write(changed: ReadonlyMap<string, Uint8Array>): Promise<Uint8Array>;
}

/** Office keeps its older formats, and any file with a password, in a container that begins so. */
const OLE_SIGNATURE = Buffer.from("d0cf11e0", "hex");

export async function openZip(bytes: Uint8Array, name: string): Promise<Zip> {
  if (OLE_SIGNATURE.equals(bytes.subarray(0, 4)))
    throw new InputError(`${name}: protected by a password, or in an older Office format: save it as DOCX or XLSX`);
  const refuse = (error: unknown): never => {
    throw error instanceof KoyuError ? error : new InputError(`${name}: not a sound zip archive: ${causeOf(error)}`);
  };
  const entries = await new ZipReader(new Uint8ArrayReader(bytes)).getEntries().catch(refuse);
  // The reader holds each entry to the size that it declares.
  const unzipped = entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  checkSize(unzipped, LARGEST_UNZIPPED, name, " unzipped");
  if (entries.some(({ encrypted }) => encrypted)) throw new InputError(`${name}: protected by a password`);
  const byPath = new Map(entries.map((entry) => [entry.filename, entry]));

  async function add(writer: ZipWriter<unknown>, entry: Entry, contents?: Uint8Array): Promise<unknown> {
    const { filename, lastModDate, uncompressedSize, crc32, compressionMethod } = entry;
    if (entry.directory) return writer.add(filename, undefined, { directory: true, lastModDate });
    if (contents) return writer.add(filename, new Uint8ArrayReader(contents), { lastModDate });
    const packed = new Uint8ArrayReader(await entry.getData(new Uint8ArrayWriter(), { passThrough: true }));
    return writer.add(filename, packed, { passThrough: true, lastModDate, uncompressedSize, crc32, compressionMethod });
  }

  return {
    paths: [...byPath.keys()],
    async read(path) {
      const entry = byPath.get(path);
      if (!entry || entry.directory) throw new InputError(`${name}: ${path} is missing from the archive`);
      const contents = await entry.getData(new Uint8ArrayWriter(), { checkCrc32: true }).catch(refuse);
      return decodeSource(contents, `${name}/${path}`);
    },
    async write(changed) {
      // An e-book's first entry may have no extra field.
      const writer = new ZipWriter(new Uint8ArrayWriter(), { extendedTimestamp: false, dataDescriptor: false });
      for (const [path, entry] of byPath) await add(writer, entry, changed.get(path)).catch(refuse);
      return writer.close();
    },
  };
}
