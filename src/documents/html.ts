// HTML, XHTML and XML: blocks hold passages, and inline elements are tags inside them.
import { takeTurns } from "../io/map-in-turns.ts";
import { descendants, type Element, escapeText, isText, type Node, type Syntax, tagsOf, textOf } from "../io/markup.ts";
import { readElements } from "../io/read-markup.ts";
import type { Source } from "../io/read-text.ts";
import { htmlRole, type Role } from "./element-roles.ts";
import { Flow } from "./flow.ts";
import { lineBreak, type Passage, picture, tag, toMarkup } from "./passage.ts";

const isTranslatedAgain = ({ attributes }: Element): boolean => attributes.translate?.toLowerCase() === "yes";

/** Gives the passages of each block as it ends, even if it has none. */
function* passagesIn(root: Element, roleOf: (element: Element) => Role, keepsSpace: boolean): Generator<Passage[]> {
  let flow = new Flow();
  function endPassage(): Passage[] {
    const passages = flow.passages((translated) => toMarkup(translated, escapeText), keepsSpace);
    flow = new Flow();
    return passages;
  }

  function* read(node: Node): Generator<Passage[]> {
    if (isText(node)) return flow.add(node, flow.ruby.text(node.text));
    const role = roleOf(node);
    const [opening, closing] = tagsOf(node);
    const whole = { start: node.start, end: node.end };
    if (role === "block" || role === "verbatim") yield endPassage();
    if (role === "verbatim" || role === "object")
      for (const inner of descendants(node, isTranslatedAgain)) yield* passagesIn(inner, roleOf, keepsSpace);
    if (role === "object" || role === "point") flow.add(whole, tag(role, whole));
    else if (role === "picture") flow.add(whole, picture(whole));
    else if (role === "break") flow.add(whole, lineBreak(whole));
    else if (role === "reading" || role === "dropped") {
      if (role === "reading") flow.ruby.reading(textOf(node));
      flow.add(whole);
    } else if (role === "block") {
      for (const child of node.children) yield* read(child);
      yield endPassage();
    } else if (role !== "verbatim") {
      if (role === "ruby") flow.ruby.begin();
      flow.add(opening, role === "inline" ? tag("open", opening) : undefined);
      for (const child of node.children) yield* read(child);
      flow.add(closing, role === "inline" ? tag("close", closing) : undefined);
    }
  }

  for (const child of root.children) yield* read(child);
  yield endPassage();
}

/** In XML other than XHTML, white space is part of the text. */
export async function* readMarkup(source: Source, syntax: Syntax, roleOf = htmlRole): AsyncGenerator<Passage> {
  const turn = takeTurns();
  for await (const root of readElements(source, syntax, () => true)) {
    for (const passages of passagesIn(root, roleOf, syntax === "xml")) {
      yield* passages;
      await turn();
    }
  }
}

/** XHTML may have tags such as `<script/>`, which HTML would leave open. */
export const readHtml = (source: Source): AsyncGenerator<Passage> =>
  readMarkup(source, /\.xhtml$/i.test(source.name) ? "xhtml" : "html");
