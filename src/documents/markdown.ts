// Markdown, with GitHub's tables and footnotes: the blocks that hold text. Code, front matter and addresses stay.
import type { SyntaxNode, Tree } from "@lezer/common";
import { GFM, type MarkdownConfig, parser } from "@lezer/markdown";
import { checkDepth } from "../io/limits.ts";
import { takeTurns } from "../io/map-in-turns.ts";
import { placeOf, type Source } from "../io/read-text.ts";
import { hasJapanese } from "../japanese/script.ts";
import { shifted } from "../japanese/span.ts";
import { readMarkup } from "./html.ts";
import { labelKey, readInlines } from "./markdown-inlines.ts";
import type { Markup, Passage } from "./passage.ts";

const FRONT_MATTER = /^(---|\+\+\+)\n(?=\S)[\s\S]*?\n\1(?:\n|$)/;
const FOOTNOTE = /^\[\^[^\]\s]+\]:\s*/;

/** Without it, a footnote that has no space in it would be read as a link's address. */
const Footnotes: MarkdownConfig = {
  defineNodes: [{ name: "Footnote", block: true }],
  parseBlock: [
    {
      name: "Footnote",
      before: "LinkReference",
      endLeaf: (_, line) => FOOTNOTE.test(line.text.slice(line.pos)),
      parse(context, line) {
        const label = FOOTNOTE.exec(line.text.slice(line.pos))?.[0];
        if (!label) return false;
        const [offset, text] = [context.lineStart + line.pos + label.length, line.text.slice(line.pos + label.length)];
        context.addElement(
          context.elt("Footnote", offset, offset + text.length, context.parser.parseInline(text, offset)),
        );
        context.nextLine();
        return true;
      },
    },
  ],
};

const markdown = parser.configure([GFM, Footnotes]);
const HOLDS_TEXT = /^(?:Paragraph|(?:ATX|Setext)Heading\d|TableCell|Task|Footnote)$/;

async function parse(text: string): Promise<Tree> {
  const start = FRONT_MATTER.exec(text)?.[0].length ?? 0;
  // Blank lines in place of the front matter keep every offset as it is.
  const parsing = markdown.startParse("\n".repeat(start) + text.slice(start));
  for (const turn = takeTurns(); ; await turn()) {
    const tree = parsing.advance();
    if (tree) return tree;
  }
}

async function* readHtmlBlock(source: Source, block: SyntaxNode): AsyncGenerator<Passage> {
  const html = source.text.slice(block.from, block.to);
  // The marks of a quotation around it are no part of the HTML.
  const quoted = (block.getChild("QuoteMark") && /\n[ >]*>/.exec(html)?.[0]) || "\n";
  const blank = quoted.replaceAll(">", " ");
  const inFile = (part: Markup[number]): Markup[number] =>
    typeof part === "string" ? part.replaceAll(blank, quoted) : shifted(part, block.from);
  for await (const passage of readMarkup({ ...source, text: html.replaceAll(quoted, blank) }, "html")) {
    yield {
      ...passage,
      start: block.from + passage.start,
      write: (translated) =>
        passage.write(translated).map((edit) => ({ ...shifted(edit, block.from), markup: edit.markup.map(inFile) })),
    };
  }
}

export async function* readMarkdown(source: Source): AsyncGenerator<Passage> {
  const { text } = source;
  const labels = new Set(Array.from(text.matchAll(/^[ >]*\[([^\]\n]+)\]:/gm), ([, label]) => labelKey(label)));
  const cursor = (await parse(text)).cursor();
  const turn = takeTurns();
  for (let depth = 0; depth >= 0; await turn()) {
    const { name, from, to } = cursor;
    checkDepth(depth, () => placeOf(source, from));
    const isText = HOLDS_TEXT.test(name);
    if (isText && hasJapanese(text.slice(from, to))) yield* readInlines(source, cursor.node, labels);
    if (name === "HTMLBlock") yield* readHtmlBlock(source, cursor.node);
    if (!isText && cursor.firstChild()) depth++;
    else while (depth >= 0 && !cursor.nextSibling()) depth = cursor.parent() ? depth - 1 : -1;
  }
}
