// Turns a span that the tagger marked into the names to place. Ordinary words inside it are left to the translator, so
// 佐賀支店 gives only Saga, and 国立感染症研究所 gives nothing.
import { hasJapanese, isHiragana, isKanji, isKatakana } from "../japanese/script.ts";
import type { Span } from "../japanese/span.ts";
import { isOrdinary, type NameTable } from "./name-table.ts";
import { type PersonSpelling, personSpellings } from "./render-person.ts";
import { thingSpellings } from "./render-thing.ts";
import { byCost, unlistedSpelling } from "./spelling.ts";

export interface RenderedName extends Span {
  /** The likeliest first, and never none. */
  readonly spellings: readonly PersonSpelling[];
}

/** A stretch of the span. One with no spellings is left to the translator. */
interface Piece extends RenderedName {
  readonly cost: number;
}

/** Odd kana, such as a lone small vowel, have no spelling. */
const IS_SPELT = /^\p{Lu}[ -\u024f]*$/u;
const CANT_BE_PIECE = /^[・= ].|.[・= ]$|^[ー々ァィゥェォッャュョン]./;
const PIECE_COST = 45;
const GOOD_ENOUGH_COST = 110;
const LONGEST_PIECE = 20;
const LONGEST_SPAN = 40;
/** A lone kanji is seldom a word inside a name, except as its suffix. */
const LONE_KANJI_COST = { inside: 170, last: 95 };
const LEFT_OVER_COST = 400;

function ordinaryCost(table: NameTable, text: string, isLast: boolean): number {
  if (!hasJapanese(text)) return -PIECE_COST;
  const entries = table.entries(text);
  const word = entries.find(isOrdinary) ?? entries.find(({ kind }) => kind === "rareWord");
  if (text.length > 1) return word ? word.cost + (isOrdinary(word) ? 0 : 50) : Infinity;
  if (/[のとへやが]/.test(text)) return LONE_KANJI_COST.last;
  return word && isKanji(text) ? LONE_KANJI_COST[isLast ? "last" : "inside"] : LEFT_OVER_COST;
}

function pieceOf(
  table: NameTable,
  span: string,
  start: number,
  end: number,
  nameClass: string,
  isEntity: boolean,
): Piece {
  const text = span.slice(start, end);
  const ordinary = { start, end, spellings: [], cost: ordinaryCost(table, text, end === span.length) };
  const entries = table.entries(text);
  const isWhole = isEntity && text === span;
  if (!hasJapanese(text) || !text.isWellFormed() || entries.some(({ kind }) => kind === "country")) return ordinary;

  const cuts = (at: number): boolean => at > 0 && /^(?:[ァ-ヺー]{2}|[ぁ-ゖ]{2})/.test(span.slice(at - 1, at + 1));
  const cutsKana = cuts(start) || cuts(end);
  if (cutsKana && text.length < 3) return { ...ordinary, cost: text.length === 1 ? LEFT_OVER_COST : Infinity };
  let spellings: PersonSpelling[] = nameClass === "person" ? personSpellings(table, text) : [];
  if (!/[ =]/.test(text))
    spellings = [
      ...spellings,
      ...thingSpellings(table, text, nameClass).filter(
        (spelling) => nameClass !== "person" || spelling.class === "person",
      ),
    ];
  if (spellings.length === 0) {
    const listed = personSpellings(table, text).filter(({ origin }) => origin === "dictionary" && text.length > 2);
    const isSayable = (isKanji(text) && text.length <= 4) || isKatakana(text) || (isHiragana(text) && isWhole);
    spellings = [...listed, (isSayable && entries.length === 0 && unlistedSpelling(table, text)) || []].flat();
  }
  spellings = spellings
    .filter((spelling) => IS_SPELT.test(spelling.text) && (!cutsKana || spelling.origin === "dictionary"))
    .sort(byCost);
  if (spellings.length === 0) return ordinary;
  // The tagger has judged the whole span, but not its parts: a part that is an ordinary word stays one.
  const isWord = entries.some(isOrdinary);
  if (isWord ? !isWhole || spellings[0].origin !== "dictionary" : !isWhole && ordinary.cost < spellings[0].cost)
    return ordinary;
  return { start, end, spellings, cost: spellings[0].cost + (text.length === 1 && !isWhole ? 60 : 0) };
}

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
      !/[都道府県市区町村]/.test(span[last.end - 1])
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
  const whole = pieceOf(table, span, 0, span.length, nameClass, isEntity);
  if (whole.cost < GOOD_ENOUGH_COST && whole.spellings.length > 0 && !CANT_BE_PIECE.test(span)) return [whole];
  const best: { cost: number; pieces: Piece[] }[] = [{ cost: 0, pieces: [] }];
  for (let end = 1; end <= span.length; end++) {
    best[end] = { cost: Infinity, pieces: [] };
    for (let start = Math.max(0, end - LONGEST_PIECE); start < end; start++) {
      if (CANT_BE_PIECE.test(span.slice(start, end))) continue;
      const piece = pieceOf(table, span, start, end, nameClass, isEntity);
      const cost = best[start].cost + piece.cost + PIECE_COST;
      if (cost < best[end].cost) best[end] = { cost, pieces: [...best[start].pieces, piece] };
    }
  }
  return joinNeighbours(
    span,
    best[span.length].pieces.filter(({ spellings }) => spellings.length > 0),
  );
}
