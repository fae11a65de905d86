// The last resort for a number or a variable that an engine keeps losing: the text on either side is translated without it.
import { westernPunctuation } from "../japanese/punctuation.ts";
import { hasJapanese } from "../japanese/script.ts";
import { type Span, shifted } from "../japanese/span.ts";
import type { Placed, Sentence } from "./attempt.ts";
import type { FixedSpan } from "./fixed-span.ts";

/** Either a stretch to translate, or one whose English is known. */
export interface Piece {
  readonly sentence?: Sentence;
  readonly known?: Placed;
}

/** `cuts` are some of the sentence's spans, in order. */
export function cutAround({ text, spans }: Sentence, cuts: readonly FixedSpan[]): Piece[] {
  return [...cuts, undefined].flatMap((cut, index): Piece[] => {
    const [from, to] = [cuts[index - 1]?.end ?? 0, cut?.start ?? text.length];
    const own = spans.filter(({ start, end }) => start >= from && end <= to).map((span) => shifted(span, -from));
    const stretch = text.slice(from, to);
    const before: Piece =
      hasJapanese(stretch) || own.length > 0
        ? { sentence: { text: stretch, spans: own } }
        : { known: { text: westernPunctuation(stretch).trim(), places: [], methods: [] } };
    if (!cut) return [before];
    return [
      before,
      { known: { text: cut.target, places: [{ start: 0, end: cut.target.length }], methods: ["placeholder"] } },
    ];
  });
}

/** `nextTranslated` gives the translations of the pieces that are sentences, in order. */
export function joinPieces(pieces: readonly Piece[], nextTranslated: () => Placed): Placed {
  const parts = pieces.map(({ known }) => known ?? nextTranslated());
  const places: (Span | undefined)[] = [];
  let text = "";
  for (const part of parts) {
    if (text !== "" && /^[^.,!?;:)]/.test(part.text)) text += " ";
    const offset = text.length;
    places.push(...part.places.map((place) => place && { start: offset + place.start, end: offset + place.end }));
    text += part.text;
  }
  return { text, places, methods: parts.flatMap(({ methods }) => methods) };
}
