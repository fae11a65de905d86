// npx tsx scripts/check-samples.ts FOLDER: every document and glossary in it must be read, or refused with its cause.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { formatOf } from "../src/documents/formats.ts";
import { openDocument } from "../src/documents/open-document.ts";
import { causeOf, KoyuError } from "../src/errors.ts";
import { parseGlossary } from "../src/glossary/read-glossary.ts";

/** A document is also written back with each passage as it was, and must then give as many. */
async function check(path: string): Promise<string> {
  const [bytes, format] = [readFileSync(path), formatOf(path)];
  if (!format || format === "txt") return `${(await parseGlossary(bytes, path)).length} entries`;
  const { passages, write } = await openDocument(bytes, format, path);
  const again = await openDocument(
    await write(new Map(passages.map((passage) => [passage, passage.content]))),
    format,
    path,
  );
  if (again.passages.length !== passages.length) throw new Error("it has other passages once it is written");
  return `${passages.length} passages in Japanese`;
}

const [folder] = process.argv.slice(2);
for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
  const path = join(folder, file);
  if (!statSync(path).isFile()) continue;
  try {
    console.log(`read     ${path}: ${await check(path)}`);
  } catch (error) {
    console.log(error instanceof KoyuError ? `refused  ${error.message}` : `FAILED   ${path}: ${causeOf(error)}`);
    if (!(error instanceof KoyuError)) process.exitCode = 1;
  }
}
