// The end of the pipeline: join a line's parts, and report each name on both sides.
import { westernPunctuation } from "../japanese/punctuation.ts";
import type { Span } from "../japanese/span.ts";
import { isName, type NameSpan } from "../names/fixed-span.ts";
import type { Placed, Sentence } from "../names/place.ts";
import type { Part, PreparedLine } from "./prepare-line.ts";
import type { LineNames, SourceName, TranslatedName, Translation } from "./translation.ts";

/** A part with nothing to translate needs no model: its spans stay where they are. */
function copy({ text, spans }: Sentence): Placed {
  const places: Span[] = [];
  let copied = "";
  let [from, last] = [0, ""];
  for (const { start, end, target } of spans) {
    copied += westernPunctuation(text.slice(from, start));
    if (start === from && /[\p{L}\p{N}]$/u.test(last) && /^[\p{L}\p{N}]/u.test(target)) copied += " ";
    places.push({ start: copied.length, end: copied.length + target.length });
    copied += target;
    [from, last] = [end, target.slice(-2)];
  }
  return { text: copied + westernPunctuation(text.slice(from)), places, methods: spans.map(() => "slot") };
}

function report({ source, folded }: PreparedLine, { offset }: Part, name: NameSpan): SourceName {
  const { start, end } = folded.original({ start: offset + name.start, end: offset + name.start + name.length });
  return {
    source: source.slice(start, end),
    sourceSpan: [start, end],
    target: name.target,
    class: name.class,
    origin: name.origin,
  };
}

export function listNames(line: PreparedLine): LineNames {
  const namesOf = (part: Part): LineNames["names"] =>
    part.spans.filter(isName).map((name) => ({ ...report(line, part, name), alternatives: name.alternatives }));
  return { source: line.source, names: line.parts.flatMap(namesOf) };
}

/** `nextTranslated` gives the translations of the line's `translated` parts, in order. */
export function assembleLine(line: PreparedLine, nextTranslated: () => Placed): Translation {
  const { source, parts } = line;
  if (parts.length === 0) return { source, text: source, names: [] };
  const names: TranslatedName[] = [];
  let text = "";
  let wantsSpace = false;
  for (const part of parts) {
    const placed = part.role === "translated" ? nextTranslated() : copy(part);
    if (wantsSpace && part.role !== "suffix" && /^\S/.test(placed.text)) text += " ";
    for (const [index, span] of part.spans.entries()) {
      if (!isName(span)) continue;
      const place = placed.places[index];
      const { class: nameClass, origin, ...name } = report(line, part, span);
      const targetSpan = place ? ([text.length + place.start, text.length + place.end] as const) : null;
      names.push({ ...name, targetSpan, class: nameClass, origin, method: placed.methods[index] });
    }
    text += placed.text;
    wantsSpace = part.role !== "prefix" && /\S/.test(placed.text.slice(-1));
  }
  return { source, text, names };
}
