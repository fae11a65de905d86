// The inside of a Markdown block: emphasis and links go around words, and code, images and addresses stand for them.
import type { SyntaxNode } from "@lezer/common";
import { decodeHTML } from "entities";
import { checkDepth } from "../io/limits.ts";
import { placeOf, type Source } from "../io/read-text.ts";
import { hasJapanese } from "../japanese/script.ts";
import { type Span, shifted, spanOf, trimmed } from "../japanese/span.ts";
import { findCode } from "../names/find-literals.ts";
import { Flow } from "./flow.ts";
import { writeMarkdown } from "./markdown-text.ts";
import { lineBreak, type MarkupTag, type Passage, picture, tag } from "./passage.ts";
import { readRubyElement } from "./ruby.ts";

export const labelKey = (label: string): string => label.trim().replace(/\s+/g, " ").toLowerCase();

/** What the parser takes for text: line ends, templates, mathematics, and bold that Japanese punctuation keeps from closing. */
const IN_TEXT =
  /(?<![ \t])[ \t]*\n[ \t>]*|\{\{.{1,200}?\}\}|\{%.{1,200}?%\}| ?\{#[\w-]+\}|\$\$[^$]{1,2000}\$\$|\$[^\s$\d][^$\n]{0,200}\$|\*\*/g;
/** An element that is read whole, up to its end tag. */
const WHOLE_ELEMENT =
  /<(?=(?:ruby|code|kbd|samp|var|tt)\b|[^<>]*(?:translate=["']?no|notranslate))(\w+)[\s\S]{0,2000}?<\/\1>/iy;
const BLOCK_MARK = /^(?:HeaderMark|TaskMarker)$/;

export function readInlines(source: Source, block: SyntaxNode, labels: ReadonlySet<string>): Passage[] {
  const { text } = source;
  const flow = new Flow();
  const keyed = (kind: MarkupTag["kind"], key: string, span: Span): MarkupTag => ({
    ...tag(kind, text.slice(span.start, span.end)),
    key,
  });
  let [at, isBold] = [block.from, false];
  function add(end: number, item?: (span: Span) => string | MarkupTag): void {
    flow.add({ start: at, end }, item?.({ start: at, end }));
    at = end;
  }
  const addPlain = (end: number): void => add(end, (span) => flow.ruby.text(text.slice(span.start, span.end)));

  /** A line end is kept after a sentence and beside a line with no Japanese. Elsewhere it is only a space. */
  function lineEnd(span: Span): string | MarkupTag {
    const before = text.slice(text.lastIndexOf("\n", span.start - 1) + 1, span.start);
    const after = text.slice(span.end, text.indexOf("\n", span.end) >>> 0);
    const isKept = /[。！？!?」）)：:][*_]*$/.test(before) || !hasJapanese(before) || !hasJapanese(after);
    return isKept ? tag("break", span) : "\n";
  }

  function addText(end: number, parent: SyntaxNode): void {
    const start = at;
    for (const match of text.slice(start, end).matchAll(IN_TEXT)) {
      const span = shifted(spanOf(match), start);
      addPlain(span.start);
      if (match[0] === "**") isBold = !isBold;
      if (match[0] === "**") add(span.end, () => keyed(isBold ? "open" : "close", `** ${parent.from}`, span));
      else if (/^[ \t]*\n/.test(match[0])) add(span.end, lineEnd);
      else add(span.end, () => tag(/^ *\{#/.test(match[0]) ? "point" : "object", span));
    }
    if (at < end) addPlain(end);
  }

  function addHtml({ to, parent }: SyntaxNode): void {
    WHOLE_ELEMENT.lastIndex = at;
    const [whole, wholeName] = WHOLE_ELEMENT.exec(text) ?? [];
    const [, slash, name = ""] = /^<(\/?)(\w+)?/.exec(text.slice(at, to)) ?? [];
    if (whole && at + whole.length <= (parent?.to ?? 0)) {
      if (wholeName.toLowerCase() !== "ruby") add(at + whole.length, (span) => tag("object", span));
      else add(at + whole.length, () => readRubyElement(whole, flow.ruby));
    } else if (/^(?:br|img)$/i.test(name))
      add(to, (span) => (name.toLowerCase() === "img" ? picture(span) : lineBreak(span)));
    else add(to, (span) => keyed(slash ? "close" : "open", `${name.toLowerCase()} ${parent?.from}`, span));
  }

  function addNode(node: SyntaxNode, depth: number): void {
    const { name, from, to } = node;
    checkDepth(depth, () => placeOf(source, from));
    const raw = text.slice(from, to);
    const marks = node.getChildren(
      name === "Link" ? "LinkMark" : name === "Strikethrough" ? "StrikethroughMark" : "EmphasisMark",
    );
    if (name === "Escape" || name === "Entity") add(to, () => (name === "Escape" ? raw[1] : decodeHTML(raw)));
    else if (name === "HardBreak")
      add(to + (/^[ \t>]*/.exec(text.slice(to, to + 80))?.[0].length ?? 0), (span) => lineBreak(span));
    // A bare address runs to the next space, and Japanese has none.
    else if (name === "URL") add(from + (findCode(raw)[0]?.end ?? raw.length), (span) => tag("object", span));
    else if (name === "Image") add(to, (span) => picture(span));
    else if (name === "HTMLTag") addHtml(node);
    else if (/^(?:Comment|Processing)/.test(name) || (/^\[[\^!]/.test(raw) && !raw.includes("(")))
      add(to, (span) => tag("point", span));
    else if (
      marks.length < 2 ||
      raw.startsWith("[[") ||
      (name === "Link" && !hasJapanese(text.slice(marks[0].to, marks[1].from)))
    )
      add(to, (span) => tag("object", span));
    else {
      const [opening, closing] = marks;
      const label = text.slice(opening.to, closing.from);
      // [東京] alone finds its address by its words, which are about to change.
      const isShortcut =
        name === "Link" && /^\](?:\[\])?$/.test(text.slice(closing.from, to)) && labels.has(labelKey(label));
      add(opening.to, (span) => keyed("open", `${from}`, span));
      addChildren(node, closing.from, depth + 1);
      add(to, (span) =>
        isShortcut ? { ...tag("close", `][${label}]`), key: `${from}` } : keyed("close", `${from}`, span),
      );
    }
  }

  function addChildren(parent: SyntaxNode, end: number, depth: number): void {
    for (let child = parent.firstChild; child && child.from < end; child = child.nextSibling) {
      if (child.from < at || child.name === "QuoteMark") continue;
      addText(child.from, parent);
      addNode(child, depth);
    }
    addText(end, parent);
  }

  const [first, last] = [block.firstChild, block.lastChild];
  const opensWithMark = first && first.from === block.from && BLOCK_MARK.test(first.name);
  const endsWithMark = last && last.from > block.from && BLOCK_MARK.test(last.name);
  const inner = trimmed(text, {
    start: opensWithMark ? first.to : block.from,
    end: endsWithMark ? last.from : block.to,
  });
  at = inner.start;
  addChildren(block, inner.end, 0);
  return flow.passages(writeMarkdown);
}
