// Parses HTML and XML a slice at a time, keeping only the elements that are asked for.
import { setImmediate } from "node:timers/promises";
import { decodeHTML, decodeXML } from "entities";
import { Parser } from "htmlparser2";
import { InputError } from "../errors.ts";
import { checkDepth } from "./limits.ts";
import type { Element, Syntax, Text } from "./markup.ts";
import { placeOf, type Source } from "./read-text.ts";

const SLICE = 2 ** 15;
const NO_ATTRIBUTES = {};

/**
 * The outermost elements that are wanted, each as soon as it ends. The rest is not kept, so `parent` has no children. The
 * text as a whole is an element with the name "". XML whose tags don't pair up is refused.
 */
export async function* readElements(
  source: Source,
  syntax: Syntax,
  isWanted: (element: Element) => boolean,
): AsyncGenerator<Element> {
  const { text } = source;
  const [isXml, decode] = [syntax !== "html", syntax === "xml" ? decodeXML : decodeHTML];
  const fault = (offset: number, cause: string): InputError => new InputError(`${placeOf(source, offset)}: ${cause}`);
  const whole = { start: 0, end: text.length };
  const root: Element = { ...whole, name: "", attributes: NO_ATTRIBUTES, inner: whole, children: [] };
  let [current, depth, readTo, tagStart, inCdata] = [root, 0, 0, 0, false];
  let wanted = isWanted(root) ? root : undefined;
  let [ended, rawText]: [Element[], Text | undefined] = [[], undefined];

  /** The parser passes over an end tag that closes nothing. */
  function advance(start: number, end: number): void {
    if (isXml && start > readTo) {
      const [skipped] = /^[^>\n]{0,40}>?/.exec(text.slice(readTo, readTo + 41)) as RegExpExecArray;
      throw fault(readTo, `not well-formed XML: unexpected ${skipped}`);
    }
    readTo = end;
  }
  /** Text arrives in slices, which may cut an entity. */
  function endText(): void {
    if (rawText?.text.includes("&")) rawText.text = decode(rawText.text);
    rawText = undefined;
  }
  function element(name: string, attributes: Element["attributes"], start: number): Element {
    endText();
    advance(start, Math.max(start, text.indexOf(">", parser.endIndex) + 1 || text.length));
    const inner = { start: readTo, end: readTo };
    const made = { name, attributes, start, end: readTo, inner, parent: current, children: [] };
    if (wanted) current.children.push(made);
    return made;
  }

  const parser: Parser = new Parser(
    {
      onopentagname() {
        tagStart = text.lastIndexOf("<", parser.endIndex - 1);
      },
      onopentag(name, attributes) {
        checkDepth(++depth, () => placeOf(source, tagStart));
        for (const key in attributes) if (attributes[key].includes("&")) attributes[key] = decode(attributes[key]);
        current = element(name, attributes, Math.max(tagStart, readTo));
        if (!wanted && isWanted(current)) wanted = current;
      },
      onclosetag(_, isImplied) {
        // A tag that the end of the text cuts short was never opened.
        if (!current.parent) return;
        endText();
        if (isXml && isImplied && text[current.inner.start - 2] !== "/")
          throw fault(current.start, `not well-formed XML: <${current.name}> is never closed`);
        const hasEndTag = !isImplied && parser.endIndex >= readTo;
        current.inner.end = hasEndTag ? text.lastIndexOf("<", parser.endIndex - 1) : readTo;
        if (hasEndTag) advance(current.inner.end, text.indexOf(">", parser.endIndex) + 1 || text.length);
        current.end = readTo;
        if (current === wanted) {
          ended.push(current);
          wanted = undefined;
        }
        current = current.parent;
        depth--;
      },
      oncdatastart() {
        endText();
        inCdata = true;
      },
      ontext(data) {
        const end = parser.endIndex + 1;
        const start = inCdata ? readTo : end - data.length;
        if (rawText?.end !== start) endText();
        advance(start, end);
        if (rawText) Object.assign(rawText, { text: rawText.text + data, end });
        else if (wanted) {
          const node = { text: data, start, end };
          current.children.push(node);
          rawText = inCdata ? undefined : node;
        }
        inCdata = false;
      },
      oncomment: () => inCdata || element("!", NO_ATTRIBUTES, readTo),
      onprocessinginstruction: () => element("!", NO_ATTRIBUTES, readTo),
    },
    { xmlMode: isXml, decodeEntities: false },
  );

  for (let at = 0; at < text.length; at += SLICE) {
    parser.write(text.slice(at, at + SLICE));
    yield* ended.splice(0);
    await setImmediate();
  }
  parser.end();
  endText();
  advance(text.length, text.length);
  yield* wanted === root ? [root] : ended;
}

/** Of XML, for a list that is short. */
export async function allElements(source: Source, isWanted: (element: Element) => boolean): Promise<Element[]> {
  const elements: Element[] = [];
  for await (const element of readElements(source, "xml", isWanted)) elements.push(element);
  return elements;
}
