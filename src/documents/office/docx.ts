// Word: the paragraphs of the body, its tables and text boxes, headers, footers, notes and comments.
import { InputError } from "../../errors.ts";
import { childrenNamed, descendants, type Element, isText, localName, textOf } from "../../io/markup.ts";
import { readElements } from "../../io/read-markup.ts";
import type { Source } from "../../io/read-text.ts";
import { softenTags } from "../line-breaks.ts";
import type { PartFinder } from "../open-document.ts";
import { holdsJapanese, lineBreak, type Markup, type Passage, picture, tag } from "../passage.ts";
import { Ruby } from "../ruby.ts";
import { type Item, joinFields } from "./fields.ts";
import { lookOf, markRuns } from "./runs.ts";

const WRAPPER = /^(?:hyperlink|ins|moveTo|smartTag|customXml|sdt|fldSimple|dir|bdo)$/;
/** Word works these out again. */
const DERIVED = /^(?:rPr|proofErr|lastRenderedPageBreak|softHyphen)$/;

const elementsOf = ({ children }: Element): Element[] => children.filter((child): child is Element => !isText(child));
const spanOf = ({ start, end }: Element): Markup[number] => ({ start, end });
const wordsOf = (element: Element): string =>
  descendants(element, (inner) => localName(inner) === "t")
    .map(textOf)
    .join("");

function readParagraph(paragraph: Element): Passage[] {
  const prefix = paragraph.name.slice(0, -1);
  const inRun = (properties: Markup, ...markup: Markup): Markup => [
    `<${prefix}r>`,
    ...properties,
    ...markup,
    `</${prefix}r>`,
  ];
  const ruby = new Ruby();

  function readRun(run: Element): Item[] {
    const look = lookOf(childrenNamed(run, "rPr")[0]);
    return elementsOf(run).flatMap((child): Item | Item[] => {
      const [name, markup] = [localName(child), inRun(look.markup, spanOf(child))];
      if (DERIVED.test(name)) return [];
      if (name === "t" || name === "noBreakHyphen") {
        const text = ruby.text(name === "t" ? textOf(child) : "\u2011");
        return text ? { text, look } : [];
      }
      if (name === "ruby") {
        ruby.begin();
        const base = childrenNamed(child, "rubyBase").flatMap(readChildren);
        ruby.reading(childrenNamed(child, "rt").map(wordsOf).join(""));
        return base;
      }
      if (name === "fldChar")
        return {
          ...tag("point", ...markup),
          field: child.attributes[`${prefix}fldCharType`],
          key: `field ${run.parent?.start}`,
        };
      if (/^(?:br|cr)$/.test(name))
        return child.attributes[`${prefix}type`] ? tag("break", ...markup) : lineBreak(...markup);
      if (/^p?tab$/.test(name)) return tag("break", ...markup);
      if (name === "drawing" && childrenNamed(child, "inline").length > 0) return picture(...markup);
      return tag(/^(?:sym|object)$/.test(name) ? "object" : "point", ...markup);
    });
  }

  function readChildren(parent: Element): Item[] {
    return elementsOf(parent).flatMap((child): Item | Item[] => {
      const name = localName(child);
      if (child.name === `${prefix}r`) return readRun(child);
      if (DERIVED.test(name) || name.endsWith("Pr")) return [];
      const holder = childrenNamed(child, "sdtContent")[0] ?? child;
      const first = elementsOf(holder).find((inner) => !localName(inner).endsWith("Pr"));
      if (WRAPPER.test(name) && first && (name !== "fldSimple" || holdsJapanese([wordsOf(child)]))) {
        const [opening, closing] = [
          { start: child.start, end: first.start },
          { start: holder.inner.end, end: child.end },
        ];
        return [tag("open", opening), ...readChildren(holder), tag("close", closing)];
      }
      const end = /^commentRange(Start|End)$/.exec(name)?.[1];
      const key = `comment ${parent.start} ${child.attributes[`${prefix}id`]}`;
      if (end) return { ...tag(end === "Start" ? "open" : "close", spanOf(child)), key };
      return tag(/^(?:oMath(?:Para)?|fldSimple)$/.test(name) ? "object" : "point", spanOf(child));
    });
  }

  const boxed = descendants(paragraph, ({ name }) => name === paragraph.name).flatMap(readParagraph);
  const writeRun = (text: string, properties: Markup): Markup =>
    inRun(properties, `<${prefix}t xml:space="preserve">${text}</${prefix}t>`);
  const { content, write } = markRuns(joinFields(readChildren(paragraph), writeRun), writeRun);
  if (!holdsJapanese(content)) return boxed;
  const span = { start: childrenNamed(paragraph, "pPr")[0]?.end ?? paragraph.inner.start, end: paragraph.inner.end };
  const own: Passage = {
    start: paragraph.start,
    content: softenTags(content),
    readings: ruby.readings(),
    write: (translated) => [{ ...span, markup: write(translated) }],
  };
  return [own, ...boxed];
}

async function* readPart(source: Source): AsyncGenerator<Passage> {
  for await (const paragraph of readElements(source, "xml", (element) => localName(element) === "p"))
    yield* readParagraph(paragraph);
}

export const docxParts: PartFinder = async ({ paths }, name) => {
  const [bodies, others] = [
    /^word\/document\d*\.xml$/,
    /^word\/(?:(?:head|foot)er\d*|(?:foot|end)notes|comments)\.xml$/,
  ].map((pattern) => paths.filter((path) => pattern.test(path)));
  if (bodies.length === 0) throw new InputError(`${name}: not a Word document: it has no word/document.xml`);
  return [...bodies, ...others].map((path) => [path, readPart]);
};
