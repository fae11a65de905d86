// A Word field is three marks among the runs: its code follows the first, and the result that is shown follows the second.
import { escapeText } from "../../io/markup.ts";
import { hasJapanese } from "../../japanese/script.ts";
import { type Markup, type MarkupTag, tag } from "../passage.ts";
import { isRun, type Run } from "./runs.ts";

export type Item = Run | (MarkupTag & { readonly field?: string });

/** A field's code becomes one tag. A field with no Japanese result, such as a page number, becomes one object. */
export function joinFields(items: readonly Item[], writeRun: (escaped: string, properties: Markup) => Markup): Item[] {
  const markupOf = (part: readonly Item[]): Markup =>
    part.flatMap((item) => (isRun(item) ? writeRun(escapeText(item.text), item.look.markup) : item.markup));
  const joined: Item[] = [];
  const opened: { at: number; key?: string }[] = [];
  for (const item of items) {
    const { field, key } = isRun(item) ? { field: undefined, key: undefined } : item;
    const begun = opened.at(-1);
    if (field === "begin") opened.push({ at: joined.length, key });
    joined.push(item);
    if (field === "end") opened.pop();
    if (!begun || begun.key !== key || !field || field === "begin") continue;
    const part = joined.slice(begun.at);
    if (field === "separate") joined.splice(begun.at, Infinity, { ...tag("open", ...markupOf(part)), key });
    else if (!part.some((inner) => isRun(inner) && hasJapanese(inner.text)))
      joined.splice(begun.at, Infinity, tag("object", ...markupOf(part)));
    else joined[joined.length - 1] = { ...tag("close", ...markupOf([item])), key };
  }
  return joined;
}
