// What an element of HTML or XML is to a sentence.
import { type Element, isText, localName, textOf } from "../io/markup.ts";
import { hasJapanese } from "../japanese/script.ts";
import { runsOn } from "./line-breaks.ts";

/**
 * A `block` ends a sentence, and so does a `verbatim` one, whose text is kept. `inline` goes around words. `ruby`, `base`,
 * `reading` and `dropped` are the parts of ruby. The rest are kinds of tag.
 */
export type Role =
  "block" | "verbatim" | "inline" | "object" | "picture" | "point" | "break" | "ruby" | "base" | "reading" | "dropped";

const NAMES: Readonly<Record<Role, string>> = {
  block:
    "address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form h1 h2 " +
    "h3 h4 h5 h6 head header hr html legend li main nav ol option p section select summary table td th title tr ul",
  verbatim: "script style pre textarea template xmp iframe noembed noframes plaintext",
  inline: "a abbr b bdi bdo big cite data del dfn em font i ins mark nobr q s small span strike strong sub sup time u",
  object: "code kbd samp var tt math",
  picture: "img input",
  point: "! wbr",
  break: "br",
  ruby: "ruby",
  base: "rb rbc rtc",
  reading: "rt",
  dropped: "rp",
};
const HTML_ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) => names.split(" ").map((name) => [name, role as Role])),
);

/** Each parent is looked through once, however many children ask. */
function ofParent(test: (parent: Element) => boolean): (element: Element) => boolean {
  const known = new WeakMap<Element, boolean>();
  return ({ parent }) => {
    if (parent && !known.has(parent)) known.set(parent, test(parent));
    return parent !== undefined && known.get(parent) === true;
  };
}

const standsInText: (element: Element) => boolean = ofParent(({ children }) =>
  children.some((child) => isText(child) && /[\p{L}\p{N}]/u.test(child.text)),
);

/** Links side by side are a menu, not a sentence. */
const isInMenu = ofParent(
  ({ children }) =>
    children.filter((child) => !isText(child) && child.name === "a").length > 1 &&
    children.every((child) => (isText(child) ? !/[\p{L}、]/u.test(child.text) : /^(?:a|br|img|!)$/.test(child.name))),
);

/** So are spans with space between them, such as a label and its value, unless one leads into the next. */
const isInRow = ofParent(({ name, children }) => {
  const texts = children.flatMap((child) => (isText(child) ? [] : textOf(child)));
  return (
    HTML_ROLES.get(name) === "block" &&
    texts.length > 1 &&
    children.every((child, at) =>
      isText(child) ? !child.text.trim() : child.name === "span" && (at === 0 || isText(children[at - 1])),
    ) &&
    !texts.some((text, at) => runsOn(text, texts[at + 1] ?? ""))
  );
});

const isKept = ({ attributes }: Element): boolean =>
  attributes.translate?.toLowerCase() === "no" || /(?:^|\s)notranslate(?:\s|$)/.test(attributes.class ?? "");

export function htmlRole(element: Element): Role {
  const { name, children } = element;
  const role = HTML_ROLES.get(localName(element)) ?? (standsInText(element) ? "inline" : "block");
  if (isKept(element) && role !== "break") return role === "block" || role === "verbatim" ? "verbatim" : "object";
  if ((name === "a" && isInMenu(element)) || (name === "span" && isInRow(element))) return "block";
  // The 2 of 10<sup>2</sup> is no part of the number.
  if (/^su[bp]$/.test(name) && !hasJapanese(textOf(element))) return "object";
  return role === "inline" && children.length === 0 ? "point" : role;
}

/** Names of elements, as DeepL's API takes them. */
export interface TagRules {
  /** Their contents are not translated. */
  readonly ignoreTags?: readonly string[];
  /** They end sentences. */
  readonly splittingTags?: readonly string[];
  /** They never end a sentence. */
  readonly nonSplittingTags?: readonly string[];
  /** In XML, an element with no text beside it ends a sentence, unless this is false. */
  readonly outlineDetection?: boolean;
}

export function roleByRules(syntax: "html" | "xml", rules: TagRules): (element: Element) => Role {
  const [ignored, splitting, joining] = [rules.ignoreTags, rules.splittingTags, rules.nonSplittingTags].map(
    (names = []) => new Set(names.map((name) => (syntax === "html" ? name.toLowerCase() : name))),
  );
  const isInSentence = (element: Element | undefined): boolean =>
    element !== undefined && !splitting.has(element.name) && (standsInText(element) || isInSentence(element.parent));

  return (element) => {
    const { name, children } = element;
    if (ignored.has(name)) return splitting.has(name) ? "verbatim" : "object";
    if (splitting.has(name)) return "block";
    if (joining.has(name)) return children.length > 0 ? "inline" : "point";
    const asHtml = htmlRole(element);
    if (syntax === "html" || /point|break|ruby|base|reading|dropped/.test(HTML_ROLES.get(name) ?? "")) return asHtml;
    if (isKept(element)) return "object";
    if (rules.outlineDetection !== false && !isInSentence(element)) return "block";
    return children.length > 0 ? "inline" : "object";
  };
}
