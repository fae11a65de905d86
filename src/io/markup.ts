// HTML and XML as elements that know where they stand in their text, so that a writer can change only what it must.

interface Located {
  readonly start: number;
  end: number;
}

export interface Text extends Located {
  /** With its entities read. */
  text: string;
}

export interface Element extends Located {
  /** With any prefix. A comment or an instruction has the name "!". */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  /** What stands between its tags. */
  readonly inner: Located;
  readonly parent?: Element;
  readonly children: Node[];
}

export type Node = Text | Element;

/** XHTML is XML with HTML's entities. */
export type Syntax = "html" | "xhtml" | "xml";

export const isText = (node: Node): node is Text => "text" in node;
export const localName = ({ name }: Element): string => name.slice(name.indexOf(":") + 1);

/** Where its start tag and its end tag stand. The second is empty if it has none. */
export const tagsOf = ({ start, end, inner }: Element): [Located, Located] => [
  { start, end: inner.start },
  { start: inner.end, end },
];

export const childrenNamed = ({ children }: Element, local: string): Element[] =>
  children.filter((child): child is Element => !isText(child) && localName(child) === local);

export const descendants = ({ children }: Element, isWanted: (element: Element) => boolean): Element[] =>
  children.flatMap((child) => (isText(child) ? [] : isWanted(child) ? [child] : descendants(child, isWanted)));

export const textOf = (node: Node): string => (isText(node) ? node.text : node.children.map(textOf).join(""));

/** Also drops the control characters that XML can't hold. */
export const escapeText = (text: string): string =>
  text
    .replace(/[^\t\n\r -\ufffd]/g, "")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");

export const named =
  (pattern: RegExp) =>
  (element: Element): boolean =>
    pattern.test(localName(element));
