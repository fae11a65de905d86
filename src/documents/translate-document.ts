// Translates a file, or pieces of HTML or XML, and changes nothing but the text.
import { UsageError } from "../errors.ts";
import type { TranslationDocument } from "../translate/document.ts";
import type { TagRules } from "./element-roles.ts";
import { FORMATS, type Format } from "./formats.ts";
import { openDocument } from "./open-document.ts";
import type { Content, Passage } from "./passage.ts";
import { readPassages, rewrite } from "./text-part.ts";
import { type PassageOptions, previewPassages, translatePassages } from "./translate-passages.ts";

export { FORMATS, type Format, formatOf } from "./formats.ts";

export interface TranslateDocumentOptions extends PassageOptions {
  /** The file's name, for messages. */
  readonly name?: string;
}

async function translateAll(
  document: TranslationDocument,
  passages: readonly Passage[],
  options: PassageOptions,
): Promise<Map<Passage, Content>> {
  options.signal?.throwIfAborted();
  await previewPassages(document, passages);
  return translatePassages(document, passages, options);
}

/** Files that share a `document` spell each name one way. */
export async function translateDocument(
  bytes: Uint8Array,
  format: Format,
  document: TranslationDocument,
  options: TranslateDocumentOptions = {},
): Promise<Uint8Array> {
  if (!(bytes instanceof Uint8Array)) throw new UsageError("expected a file's bytes");
  if (!FORMATS.includes(format)) throw new UsageError(`expected one of the formats ${FORMATS.join(", ")}`);
  const { passages, write } = await openDocument(bytes, format, options.name ?? "document");
  return write(await translateAll(document, passages, options));
}

export interface FragmentOptions extends PassageOptions, TagRules {}

/** A fragment needs no root element. XML whose tags don't pair up is an `InputError`. */
export async function translateFragments(
  fragments: readonly string[],
  syntax: "html" | "xml",
  document: TranslationDocument,
  options: FragmentOptions = {},
): Promise<string[]> {
  const [{ readMarkup }, { roleByRules }] = await Promise.all([import("./html.ts"), import("./element-roles.ts")]);
  const roleOf = roleByRules(syntax, options);
  const parts = [];
  for (const [index, text] of fragments.entries()) {
    const lineEnd = /\r\n?/.exec(text)?.[0] ?? "\n";
    const source = { name: `text ${index + 1}`, text: text.replace(/\r\n?/g, "\n"), lineEnd, hasByteOrderMark: false };
    parts.push({ source, passages: await readPassages(source, () => readMarkup(source, syntax, roleOf)) });
  }
  const translated = await translateAll(
    document,
    parts.flatMap(({ passages }) => passages),
    options,
  );
  const written = await Promise.all(parts.map(({ source, passages }) => rewrite(source, passages, translated, false)));
  return written.map((bytes, index) => bytes?.toString() ?? fragments[index]);
}
