// XLIFF 1.2 and 2: each source that has no translation yet gets a target, with the same inline codes.
import { InputError } from "../errors.ts";
import { childrenNamed, type Element, escapeText, isText, localName, type Node, tagsOf, textOf } from "../io/markup.ts";
import { readElements } from "../io/read-markup.ts";
import { placeOf, type Source } from "../io/read-text.ts";
import { pairUp } from "../translate/inline/inline.ts";
import { collapseSpace } from "./flow.ts";
import { softenTags } from "./line-breaks.ts";
import { type Content, type Edit, holdsJapanese, lineBreak, type Passage, tag, toMarkup } from "./passage.ts";

const inherited = (element: Element | undefined, attribute: string): string | undefined =>
  element && (element.attributes[attribute] ?? inherited(element.parent, attribute));

function readInline(node: Node, index: number, siblings: readonly Node[]): Content {
  if (isText(node)) return [node.text];
  const [name, { id, rid, startRef, translate, mtype, ctype, subType }] = [localName(node), node.attributes];
  const whole = { start: node.start, end: node.end };
  // Codes pair up only inside one element, or moving them could break the XML.
  const key = `${node.parent?.start} ${startRef ?? rid ?? id}`;
  if (/^(?:bx|bpt|sc|sm)$/.test(name)) return [{ ...tag("open", whole), key }];
  if (/^(?:ex|ept|ec|em)$/.test(name)) return [{ ...tag("close", whole), key }];
  if (ctype === "lb" || subType === "xlf:lb") return [lineBreak(whole)];
  if (/^(?:it|cp|!)$/.test(name)) return [tag("point", whole)];
  if (!/^(?:g|pc|mrk)$/.test(name) || translate === "no" || mtype === "protected") return [tag("object", whole)];
  if (node.children.length === 0) return [tag("point", whole)];
  const [opening, closing] = tagsOf(node);
  const inner = [tag("open", opening), ...node.children.flatMap(readInline), tag("close", closing)];
  // Japanese has no space between segments, and English needs one.
  const next = siblings[index + 1];
  return mtype === "seg" ? [...inner, tag("break", next && !isText(next) ? " " : "")] : inner;
}

/** Tools fill an untranslated target with a copy of its source. */
const isOpen = (source: Element, target?: Element): boolean =>
  !target ||
  /^(?:new|needs-translation)$/.test(target.attributes.state ?? "") ||
  ["", textOf(source).trim()].includes(textOf(target).trim());

/** The start tag with `attribute` set. */
function withAttribute(startTag: string, attribute: string, value: string): string {
  const without = startTag.replace(new RegExp(`\\s${attribute}\\s*=\\s*(?:"[^"]*"|'[^']*')`), "");
  return without.replace(/\s*\/?>$/, ` ${attribute}="${value}">`);
}

export async function* readXliff(source: Source): AsyncGenerator<Passage> {
  const { text } = source;
  if (!/<(?:\w+:)?xliff[\s>]/.test(text)) throw new InputError(`${source.name}: not XLIFF: it has no <xliff> element`);
  const startTag = ({ start, inner }: Element): string => text.slice(start, inner.start);
  const setAttribute = (element: Element, attribute: string, value: string): Edit => ({
    ...tagsOf(element)[0],
    markup: [withAttribute(startTag(element), attribute, value)],
  });

  for await (const unit of readElements(source, "xml", (element) =>
    /^(?:trans-unit|segment)$/.test(localName(element)),
  )) {
    const isVersion2 = localName(unit) === "segment";
    const [[plain], [segmented], [target]] = ["source", "seg-source", "target"].map((name) =>
      childrenNamed(unit, name),
    );
    const original = segmented ?? plain;
    if (!original || inherited(unit, "translate") === "no" || !isOpen(original, target)) continue;
    const content = pairUp(softenTags(original.children.flatMap(readInline)), "point");
    if (!holdsJapanese(content)) continue;
    const [holder, attribute] = isVersion2 ? ["xliff", "trgLang"] : ["file", "target-language"];
    let file = unit;
    while (file.parent && localName(file) !== holder) file = file.parent;
    const language = file.attributes[attribute];
    if (language && !/^en\b/i.test(language.replace("_", "-")))
      throw new InputError(
        `${placeOf(source, file.start)}: the target language is ${language}, but koyu writes English`,
      );
    // Many tools leave out xml:space, so only an indented line end is taken for layout.
    const isLaidOut = inherited(original, "xml:space") !== "preserve" && /\n[ \t]/.test(textOf(original));

    const name = plain.name.replace(/source$/, "target");
    const opening = target ? startTag(target).replace(/\s*\/>$/, ">") : `<${name}>`;
    const indent = /\n[ \t]*$/.exec(text.slice(Math.max(0, original.start - 80), original.start))?.[0] ?? "";
    const { start, end } = target ?? { start: original.end, end: original.end };
    const marks = isVersion2 && unit.attributes.state === "initial" ? [setAttribute(unit, "state", "translated")] : [];
    // Each unit carries this edit, since any may come back unchanged. It is made once.
    if (!language && file.parent) marks.push(setAttribute(file, attribute, "en"));
    const before =
      (target ? "" : indent) + (isVersion2 ? opening : withAttribute(opening, "state", "needs-review-translation"));
    const space =
      /^\s*<(?:\w+:)?segment\b/.test(text.slice(unit.end, unit.end + 200)) && /\S$/.test(textOf(original)) ? " " : "";
    yield {
      start: original.start,
      content: isLaidOut ? collapseSpace(content) : content,
      write: (translated) => [
        ...marks,
        { start, end, markup: [before, ...toMarkup(translated, escapeText), `${space}</${name}>`] },
      ],
    };
  }
}
