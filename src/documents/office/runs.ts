// Office keeps text in runs, each with its own properties. Runs that look alike are joined, and the rest become tags.
import { type Element, escapeText, isText, localName } from "../../io/markup.ts";
import { pairUp } from "../../translate/inline/inline.ts";
import { type Content, type Markup, type MarkupTag, tag } from "../passage.ts";

export interface Look {
  /** The same for runs that look the same. */
  readonly key: string;
  /** The run's properties, as they are written. */
  readonly markup: Markup;
}

export interface Run {
  readonly text: string;
  readonly look: Look;
}

/** Word and Excel start a new run for these, at each change of script and each pause in typing. */
const UNSEEN = /^(?:lang|noProof|charset|family|scheme|webHidden|bCs|iCs|szCs|kern|rPrChange)$/;

export function lookOf(properties: Element | undefined): Look {
  const seen = (properties?.children ?? []).flatMap((child) => {
    if (isText(child) || UNSEEN.test(localName(child))) return [];
    const values = Object.entries(child.attributes).filter(([name]) => !/:(?:hint|eastAsia\w*|cs\w*)$/.test(name));
    return values.length === 0 && localName(child) === "rFonts" ? [] : `${child.name} ${values.sort().join(" ")}`;
  });
  return { key: seen.sort().join("\n"), markup: properties ? [{ start: properties.start, end: properties.end }] : [] };
}

export const isRun = (item: Run | MarkupTag): item is Run => "look" in item;

/** `write` turns the translated content into runs, each by `writeRun`. */
export function markRuns(
  items: readonly (Run | MarkupTag)[],
  writeRun: (escaped: string, properties: Markup) => Markup,
): { content: Content; write: (translated: Content) => Markup } {
  // The plainest look goes to words that the source has none for, such as "the".
  const looks = items.filter(isRun).filter(({ text }) => text.trim());
  const counts = new Map<string, number>();
  for (const { text, look } of looks) counts.set(look.key, (counts.get(look.key) ?? 0) + text.length);
  const rank = ({ look }: Run): number =>
    (look.key ? look.key.split("\n").length : 0) + 1 / (1 + (counts.get(look.key) ?? 0));
  const plain = looks.toSorted((a, b) => rank(a) - rank(b))[0]?.look ?? lookOf(undefined);

  const lookTags = new Map<MarkupTag, Look>();
  const content: Content[number][] = [];
  let [current, waiting]: [Look, MarkupTag[]] = [plain, []];
  function switchTo(look: Look): void {
    const add = (kind: "open" | "close", of: Look): void => {
      if (look.key === current.key || of.key === plain.key) return;
      const made = tag(kind);
      lookTags.set(made, of);
      content.push(made);
    };
    add("close", current);
    for (const item of waiting) content.push(item);
    add("open", look);
    [current, waiting] = [look, []];
  }
  const paired = pairUp(
    items.map((item) => (isRun(item) ? item.text : item)),
    "point",
  );
  for (const [index, item] of paired.entries()) {
    if (typeof item !== "string" && !/open|close/.test(item.kind)) waiting.push(item);
    else {
      switchTo(typeof item === "string" ? (items[index] as Run).look : plain);
      content.push(item);
    }
  }
  switchTo(plain);

  function write(translated: Content): Markup {
    let [look, startsLine] = [plain, false];
    return translated.flatMap((item) => {
      const text = typeof item === "string" && (startsLine ? item.trimStart() : item);
      startsLine = typeof item !== "string" && (item.isLineBreak === true || (startsLine && item.kind !== "object"));
      if (typeof item === "string") return text ? writeRun(escapeText(text), look.markup) : [];
      if (lookTags.has(item)) look = (item.kind === "open" && lookTags.get(item)) || plain;
      return item.markup;
    });
  }
  return { content, write };
}
