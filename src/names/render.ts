// Turns a span that the tagger marked into the names to place. Ordinary words inside it are left to the translator, so
// 佐賀支店 gives only Saga, and 国立感染症研究所 gives nothing.
import type { Span } from "../japanese/span.ts";
import { REGION_ENDING } from "./generic-endings.ts";
import type { NameTable } from "./name-table.ts";
import { PIECE_COST, type Piece, pieceOf } from "./span-piece.ts";
import type { Spelling } from "./spelling.ts";

export interface RenderedName extends Span {
  /** The likeliest first, and never none. */
  readonly spellings: readonly Spelling[];
}

const CANT_BE_PIECE = /^[・= ].|.[・= ]$|^[ー々ァィゥェォッャュョン]./;
const GOOD_ENOUGH_COST = 110;
const LONGEST_PIECE = 32;
const LONGEST_SPAN = 48;

/** Names that touch, such as 三井 and 住友, become one, unless the first has ended with a generic ending. */
function joinNeighbours(span: string, pieces: readonly RenderedName[]): RenderedName[] {
  const joined: RenderedName[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    const [first] = last?.spellings ?? [];
    if (
      last &&
      /^[・= ]?$/.test(span.slice(last.end, piece.start)) &&
      !first.class &&
      !REGION_ENDING.test(span[last.end - 1])
    ) {
      const spellings = piece.spellings.map((next) => ({
        ...next,
        text: next.text.replace(/^(?:(?:Mount|Lake|Cape) )?/, (title) => `${title}${first.text} `),
        origin: first.origin === "reading" ? first.origin : next.origin,
      }));
      joined[joined.length - 1] = { start: last.start, end: piece.end, spellings };
    } else joined.push(piece);
  }
  return joined;
}

/** The names inside `span`, by the cheapest way to cut it into names and ordinary words. `isEntity` is false for what a glossary term leaves of a marked span. */
export function renderSpan(table: NameTable, span: string, nameClass: string, isEntity = true): RenderedName[] {
  if (span.length > LONGEST_SPAN) return [];
  // Most spans are one listed name, which no cut into two pieces is likely to beat.
  const whole = pieceOf(table, span, { start: 0, end: span.length }, nameClass, isEntity);
  if (whole.cost < GOOD_ENOUGH_COST && whole.spellings.length > 0 && !CANT_BE_PIECE.test(span)) return [whole];
  // A run of katakana is spelt as a whole.
  const cuts = [...Array(span.length + 1).keys()].filter(
    (at) => at === 0 || !/^[ァ-ヺー]{2}/.test(span.slice(at - 1, at + 1)),
  );
  const best = new Map([[0, { cost: 0, pieces: [] as Piece[] }]]);
  for (const end of cuts) {
    for (const start of cuts.filter((at) => at < end && end - at <= LONGEST_PIECE)) {
      const before = best.get(start);
      if (!before || CANT_BE_PIECE.test(span.slice(start, end))) continue;
      const piece = pieceOf(table, span, { start, end }, nameClass, isEntity);
      const cost = before.cost + piece.cost + PIECE_COST;
      if (cost < (best.get(end)?.cost ?? Infinity)) best.set(end, { cost, pieces: [...before.pieces, piece] });
    }
  }
  const names = best.get(span.length)?.pieces.filter(({ spellings }) => spellings.length > 0);
  return joinNeighbours(span, names ?? []);
}
