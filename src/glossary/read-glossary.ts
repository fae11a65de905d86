// Reads a glossary in any of its formats. Its contents say which, since people name these files as they please.
import { checkSize, LARGEST_UNZIPPED, readBytes } from "../io/limits.ts";
import { decodeSource } from "../io/read-text.ts";
import { delimitedRows, separatorOf } from "./delimited-rows.ts";
import { addEnamdict, isEnamdict } from "./enamdict.ts";
import { checkEntryCount, EntryList } from "./entry-list.ts";
import type { GlossaryEntry } from "./glossary.ts";
import { addTable } from "./table.ts";

/** A zip archive, or the container of Excel's older format. */
const WORKBOOK = /^(?:504b0304|d0cf11e0)/;
const XML = /^\s*<(?:\?xml|!DOCTYPE|!--|martif|tbx|tmx)/i;
/** A term may be in brackets too: [壱号],Unit One */
const JSON_START = /^\s*(?:\{\s*["}]|\[\s*[[{"\]])/;
/** Titles, comments and a header. */
const SPARE_LINES = 100;

function countFilledLines(text: string): number {
  let count = 0;
  for (const filled = /^.*[^\s,;]/gm; filled.test(text); ) count++;
  return count;
}

/** `name` is the file's, for messages. */
export async function parseGlossary(bytes: Uint8Array, name: string): Promise<GlossaryEntry[]> {
  checkSize(bytes.length, LARGEST_UNZIPPED, name);
  const list = new EntryList(name);
  if (WORKBOOK.test(Buffer.from(bytes.subarray(0, 4)).toString("hex"))) {
    await (await import("./workbook.ts")).addWorkbook(list, bytes);
    return list.entries;
  }
  const source = await decodeSource(bytes, name);
  const { text } = source;
  if (XML.test(text) || /\.(?:tbx|tmx)$/i.test(name)) await (await import("./term-base.ts")).addTermBase(list, source);
  else if (JSON_START.test(text) || /\.jsonl?$/i.test(name)) await (await import("./json.ts")).addJson(list, source);
  else {
    checkEntryCount(countFilledLines(text) - SPARE_LINES, name);
    const separator = separatorOf(text);
    if (isEnamdict(text)) await addEnamdict(list, source);
    else await addTable(list, await delimitedRows(source, separator), separator);
  }
  return list.entries;
}

export async function readGlossary(path: string): Promise<GlossaryEntry[]> {
  return parseGlossary(await readBytes(path, LARGEST_UNZIPPED), path);
}
