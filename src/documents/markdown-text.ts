// Writes a translated block so that Markdown shows its text as it is.
import { type Content, isKind, type Markup } from "./passage.ts";

/** An underscore inside a word, and an ampersand that begins no entity, mean nothing. */
const SIGNS = /[\\`*[\]<|~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|&(?=#?\w+;)|(?<= )#(?=#*$)/gu;
/** At the start of a line these would begin a heading, a list or a quotation. */
const BLOCK_START = /^(\s*(?:\d+(?=[.)](?:\s|$)))?)((?<=\d)[.)]|>|[#+=-](?=[#=-]*(?:\s|$)))/;

export function writeMarkdown(translated: Content): Markup {
  let startsLine = true;
  return translated.flatMap((item, index) => {
    if (typeof item === "string") {
      const escaped = item.replace(/\s*\n\s*/g, " ").replace(SIGNS, "\\$&");
      const text = startsLine ? escaped.replace(BLOCK_START, "$1\\$2") : escaped;
      startsLine = false;
      return text;
    }
    startsLine = item.kind === "break" || (item.kind === "point" && (startsLine || item.isLineBreak === true));
    // Emphasis around nothing would show as asterisks.
    const isEmpty =
      item.kind === "open" ? isKind(translated[index + 1], "close") : isKind(translated[index - 1], "open");
    return isEmpty && /open|close/.test(item.kind) && /^[*_~]+$/.test(String(item.markup[0])) ? [] : item.markup;
  });
}
