// Reads the tables of the data folder.
import { readFile } from "node:fs/promises";
import xz from "xz-decompress";

/** The rows of a TSV file, plain or xz, keyed by its header. */
export async function readTable(path: string): Promise<Record<string, string>[]> {
  const bytes = await readFile(path);
  const text = path.endsWith(".xz")
    ? await new Response(new xz.XzReadableStream(new Blob([bytes]).stream())).text()
    : String(bytes);
  const [header, ...rows] = text
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((cells) => Object.fromEntries(header.map((column, index) => [column, cells[index] ?? ""])));
}
