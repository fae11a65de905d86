// TBX term bases and TMX translation memories: entries that hold one term or sentence in several languages.
import { InputError } from "../errors.ts";
import { descendants, type Element, isText, localName, type Node, named, textOf } from "../io/markup.ts";
import { readElements } from "../io/read-markup.ts";
import { lineAt, type Source } from "../io/read-text.ts";
import type { EntryList } from "./entry-list.ts";
import { LONGEST_TERM } from "./glossary.ts";

const isEntry = named(/^(?:termEntry|conceptEntry|entry|tu)$/);
const isLanguage = named(/^(?:langSet|langSec|langGroup|tuv)$/);
const isTerm = named(/^(?:term|seg)$/);
const isCode = named(/^(?:bpt|ept|ph|it|ut)$/);

const languageOf = ({ attributes }: Element): string =>
  (attributes["xml:lang"] ?? attributes.lang ?? "").toLowerCase().replace(/[-_].*/, "");

const wordsOf = (node: Node): string =>
  isText(node) ? node.text : isCode(node) ? "" : node.children.map(wordsOf).join("");

/** The preferred first, and those that are not to be used last. */
function rank(term: Element): number {
  const group = term.parent && localName(term.parent) === "termGrp" ? term.parent.parent : term.parent;
  const status = group
    ? descendants(group, named(/^(?:termNote|\w+Status|normativeAuthorization)$/))
        .map(textOf)
        .join()
    : "";
  return /preferred/i.test(status) ? 0 : /deprecated|superseded|notRecommended|obsolete/i.test(status) ? 2 : 1;
}

export async function addTermBase(list: EntryList, source: Source): Promise<void> {
  const seen = new Set<string>();
  let [line, counted] = [1, 0];
  for await (const entry of readElements(source, "xml", isEntry)) {
    const groups = descendants(entry, isLanguage);
    for (const group of groups) seen.add(languageOf(group));
    const [japanese, english] = [/^(?:ja|jpn?)$/, /^eng?$/].map((language) =>
      groups.filter((group) => language.test(languageOf(group))).flatMap((group) => descendants(group, isTerm)),
    );
    const [best] = english.sort((a, b) => rank(a) - rank(b));
    for (const term of best ? japanese : []) {
      const [text, target] = [term, best].map((element) =>
        wordsOf(element)
          .replace(/\s*\n\s*/g, " ")
          .trim(),
      );
      line += lineAt(source.text.slice(counted, term.start), Infinity) - 1;
      counted = term.start;
      // A memory also holds whole paragraphs.
      if (localName(term) === "term" || text.length <= LONGEST_TERM) list.add(line, text, target);
    }
  }
  if (list.entries.length > 0) return;
  const found = seen.size > 0 ? `its languages are ${[...seen].slice(0, 12).join(", ")}` : "expected TBX or TMX";
  throw new InputError(`${source.name}: no entry has both Japanese and English: ${found}`);
}
