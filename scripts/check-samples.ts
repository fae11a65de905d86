// npx tsx scripts/check-samples.ts FOLDER: every document and glossary in it must be read, or refused with its cause.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { formatOf, translateDocument } from "../src/documents/translate-document.ts";
import { causeOf, KoyuError } from "../src/errors.ts";
import { parseGlossary } from "../src/glossary/read-glossary.ts";
import { createTranslator } from "../src/translate/translator.ts";

const translator = await createTranslator();

/** A document is also translated, and its translation read. */
async function check(path: string): Promise<string> {
  const [bytes, format] = [readFileSync(path), formatOf(path)];
  if (!format || format === "txt") return `${(await parseGlossary(bytes, path)).length} entries`;
  let passages = 0;
  const onTranslations = ({ length }: readonly unknown[]): void => {
    passages += length;
  };
  const written = await translateDocument(bytes, format, translator.document(), { name: path, onTranslations });
  await translateDocument(written, format, translator.document()).catch((error: unknown) => {
    throw new Error(`its translation can't be read: ${causeOf(error)}`);
  });
  return `${passages} passages in Japanese`;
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
await translator.close();
