// Reads the files of the data folder, plain or xz, and writes prepared ones.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import xz from "xz-decompress";

/** Where recipes keep the sets that they prepare. */
export const PREPARED = fileURLToPath(new URL("../../runs/data", import.meta.url));

async function linesOf(path: string): Promise<string[]> {
  const bytes = await readFile(path);
  const text = path.endsWith(".xz")
    ? await new Response(new xz.XzReadableStream(new Blob([bytes]).stream())).text()
    : String(bytes);
  return text.trimEnd().split("\n");
}

/** The rows of a TSV file, keyed by its header. */
export async function readTable(path: string): Promise<Record<string, string>[]> {
  const [header, ...rows] = (await linesOf(path)).map((line) => line.split("\t"));
  return rows.map((cells) => Object.fromEntries(header.map((column, index) => [column, cells[index] ?? ""])));
}

export async function readJsonLines<Row>(path: string): Promise<Row[]> {
  return (await linesOf(path)).map((line) => JSON.parse(line));
}

export async function writePrepared(name: string, rows: readonly object[]): Promise<void> {
  await mkdir(PREPARED, { recursive: true });
  await writeFile(join(PREPARED, `${name}.jsonl`), rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
  console.log(`${name}: ${rows.length} rows`);
}
