// EPUB 2 and 3: the chapters in reading order, the table of contents, and the book's title and authors.
import { posix } from "node:path";
import { unescape as unescapeUrl } from "node:querystring";
import { InputError } from "../errors.ts";
import { localName, named } from "../io/markup.ts";
import { allElements } from "../io/read-markup.ts";
import type { Role } from "./element-roles.ts";
import { readMarkup } from "./html.ts";
import type { PartFinder } from "./open-document.ts";
import type { Reader } from "./passage.ts";

/** Translates the elements that `worded` names. Those that `holders` names are looked into. */
const readerOf =
  (worded: RegExp, holders: RegExp): Reader =>
  (source) =>
    readMarkup(source, "xml", (element): Role => {
      const name = localName(element);
      return worded.test(name) || holders.test(name) ? "block" : "verbatim";
    });

const readPackage = readerOf(/^(?:title|creator|contributor|publisher|description|subject)$/, /^(?:package|metadata)$/);
const readContents = readerOf(/^text$/, /^(?:ncx|doc\w+|nav\w+|page\w+)$/);
const readChapter: Reader = (source) => readMarkup(source, "xhtml");

export const epubParts: PartFinder = async (zip, name) => {
  const [root] = await allElements(await zip.read("META-INF/container.xml"), named(/^rootfile$/));
  const path = root?.attributes["full-path"];
  if (!path) throw new InputError(`${name}: META-INF/container.xml names no package`);
  const listed = (await allElements(await zip.read(path), named(/^item(?:ref)?$/))).map(({ attributes }) => attributes);
  const order = new Map(listed.map(({ idref }, index) => [idref, index]));
  const items = listed
    .filter(({ href }) => href)
    .sort((a, b) => (order.get(a.id) ?? listed.length) - (order.get(b.id) ?? listed.length));
  const pathOf = (href = ""): string => posix.join(posix.dirname(path), unescapeUrl(href));
  const parts = new Map<string, Reader>([[path, readPackage]]);
  for (const { href, "media-type": type = "" } of items) {
    if (/html|ncx/.test(type)) parts.set(pathOf(href), type.includes("ncx") ? readContents : readChapter);
  }
  // Fonts may be listed there too, in a book that is free to read.
  const ENCRYPTION = "META-INF/encryption.xml";
  const locked = zip.paths.includes(ENCRYPTION)
    ? await allElements(await zip.read(ENCRYPTION), named(/^CipherReference$/))
    : [];
  if (locked.some(({ attributes }) => parts.has(unescapeUrl(attributes.URI ?? ""))))
    throw new InputError(`${name}: the book's text is protected by DRM`);
  return [...parts];
};
