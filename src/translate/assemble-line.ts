// The second half of the pipeline: join a line's segments, and report each name on both sides.
import { westernPunctuation } from "../japanese/punctuation.ts";
import type { Span } from "../japanese/span.ts";
import type { Placed, Sentence } from "./place.ts";
import { type PreparedLine, sentenceOf } from "./prepare-line.ts";
import type { TranslatedName, Translation } from "./translation.ts";

/** A segment with nothing to translate needs no model: its spans stay where they are. */
function copy({ text, spans }: Sentence): Placed {
  const places: Span[] = [];
  let copied = "";
  let from = 0;
  for (const { start, end, target } of spans) {
    copied += westernPunctuation(text.slice(from, start));
    if (/[\p{L}\p{N}]$/u.test(copied.slice(-2)) && /^[\p{L}\p{N}]/u.test(target) && start === from) copied += " ";
    places.push({ start: copied.length, end: copied.length + target.length });
    copied += target;
    from = end;
  }
  return { text: copied + westernPunctuation(text.slice(from)), places, methods: spans.map(() => "slot") };
}

/** `nextTranslated` gives the translations of the line's `translated` segments, in order. */
export function assembleLine(line: PreparedLine, nextTranslated: () => Placed): Translation {
  const { source, folded, segments } = line;
  if (segments.length === 0) return { source, text: source, names: [] };
  const names: TranslatedName[] = [];
  let text = "";
  let wantsSpace = false;
  for (const segment of segments) {
    const placed = segment.role === "translated" ? nextTranslated() : copy(sentenceOf(line, segment));
    if (wantsSpace && segment.role !== "suffix" && /^\S/.test(placed.text)) text += " ";
    for (const [index, span] of segment.spans.entries()) {
      if (!span.class) continue;
      const { start, end } = folded.original(span);
      const place = placed.places[index];
      names.push({
        source: source.slice(start, end),
        sourceSpan: [start, end],
        target: span.target,
        targetSpan: place ? [text.length + place.start, text.length + place.end] : null,
        class: span.class,
        origin: "glossary",
        method: placed.methods[index],
      });
    }
    text += placed.text;
    wantsSpace = segment.role !== "prefix" && /\S/.test(placed.text.slice(-1));
  }
  return { source, text, names };
}
