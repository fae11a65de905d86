// What documents and glossaries both need of an Excel workbook.
import { InputError } from "../errors.ts";
import { childrenNamed, type Element, textOf } from "./markup.ts";
import type { Zip } from "./zip.ts";

export const SHARED_STRINGS = "xl/sharedStrings.xml";

/** The paths of its sheets. */
export function sheetsOf({ paths }: Zip, name: string): string[] {
  const sheets = paths.filter((path) => /^xl\/worksheets\/[^/]+\.xml$/.test(path));
  if (sheets.length === 0) throw new InputError(`${name}: not an Excel workbook: it has no sheet`);
  return sheets.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}

/** Excel writes a control character as `_x000D_`, and such text itself with `_x005F_` for its first sign. */
export const unescapeCell = (text: string): string =>
  text
    .replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, "\n");

export const escapeCell = (text: string): string => text.replace(/_(?=x[\dA-Fa-f]{4}_)/g, "_x005F_");

/** Of a shared string, a string in a cell or one of their runs, without the furigana. */
export const cellText = (string: Element): string =>
  unescapeCell(childrenNamed(string, "t").map(textOf).join("")) + childrenNamed(string, "r").map(cellText).join("");
