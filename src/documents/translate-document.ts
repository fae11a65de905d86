// Translates a file, or pieces of HTML or XML, and changes nothing but the text.
import { UsageError } from "../errors.ts";
import type { TranslationDocument } from "../translate/document.ts";
import type { TagRules } from "./element-roles.ts";
import { FORMATS, type Format } from "./formats.ts";
import { openDocument } from "./open-document.ts";
import type { TextPart } from "./text-part.ts";
import { type PassageOptions, translateParts } from "./translate-parts.ts";

export { FORMATS, type Format, formatOf } from "./formats.ts";

export interface TranslateDocumentOptions extends PassageOptions {
  /** The file's name, for messages. */
  readonly name?: string;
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
  const { parts, pack } = await openDocument(bytes, format, options.name ?? "document");
  return pack(await translateParts(document, parts, options));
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
  const parts = fragments.map((text, index): TextPart => {
    const lineEnd = /\r\n?/.exec(text)?.[0] ?? "\n";
    const source = { name: `text ${index + 1}`, text: text.replace(/\r\n?/g, "\n"), lineEnd, hasByteOrderMark: false };
    return { source, read: () => readMarkup(source, syntax, roleOf) };
  });
  const changed = await translateParts(document, parts, options);
  return parts.map((part, index) => changed.get(part)?.toString() ?? fragments[index]);
}
