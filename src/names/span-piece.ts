// What one stretch of a tagged span would cost as a name, or as an ordinary word.
import { romanizationKey } from "../japanese/romanization-key.ts";
import { hasJapanese, isHiragana, isKanji, isKatakana } from "../japanese/script.ts";
import type { Span } from "../japanese/span.ts";
import { endingsOf, REGION_ENDING } from "./generic-endings.ts";
import { TITLE } from "./name-class.ts";
import { isCountry, isMostlyName, isOrdinary, type NameTable } from "./name-table.ts";
import { foreignSpellings, isForeignName } from "./render-foreign.ts";
import { personSpellings } from "./render-person.ts";
import { thingSpellings } from "./render-thing.ts";
import { byCost, isCustomary, type Spelling, spell } from "./spelling.ts";
import { unlistedSpelling } from "./unlisted-spelling.ts";

/** One with no spellings is left to the translator. */
export interface Piece extends Span {
  /** The likeliest first. */
  readonly spellings: readonly Spelling[];
  readonly cost: number;
}

export const PIECE_COST = 45;
/** Odd kana, such as a lone small vowel, have no spelling. */
const IS_SPELT = /^\p{Lu}[ -\u024f]*$/u;
/** A lone kanji is seldom a word inside a name, except as its prefix or suffix, and seldom a name of its own. */
const LONE_KANJI_COST = { inside: 170, atEdge: 105, name: 90 };
const RARE_PERSON_COST = 155;
const PERSON_WITHIN_COST = 190;
/** The tagger seldom takes a word into a person's name, so 希望 there is a given name. */
const WORD_IN_PERSON_COST = 50;
const LEFT_OVER_COST = 400;
const NUMBERING = /^(?:第[\d一二三四五六七八九十]+[次回代期]|[\d一二三四五六七八九十]+丁目)$/;
const COURT_RANK = /^(?:[正従][一二三四五六七八]位[上下]?|[三四五六七八]位[上下])$/;
const AFTER_FIRM = /^(?:$|株式会社|グループ|社|本社)/;

function ordinaryCost(table: NameTable, text: string, isAtEdge: boolean): number {
  if (!hasJapanese(text) || NUMBERING.test(text) || COURT_RANK.test(text)) return -PIECE_COST;
  const entries = table.entries(text);
  const word = entries.find(isOrdinary) ?? entries.find(({ kind }) => kind === "rareWord");
  if (text.length > 1) return word ? word.cost + (isOrdinary(word) ? 0 : 50) : Infinity;
  if (/[のとへやが]/.test(text) || REGION_ENDING.test(text)) return LONE_KANJI_COST.atEdge;
  return isKanji(text) ? LONE_KANJI_COST[isAtEdge ? "atEdge" : "inside"] + (word ? 0 : 60) : LEFT_OVER_COST;
}

/** In the name of a thing, as in 植田正治写真美術館. Nearly any kanji are listed as somebody's name, so it takes more. */
function personWithin(table: NameTable, text: string): Spelling[] {
  const isWord = (part: string): boolean =>
    part.length < 2 || REGION_ENDING.test(part[0]) || table.entries(part).some(isOrdinary);
  const isLikely = ({ origin, surname, cost }: Spelling): boolean =>
    origin === "dictionary" &&
    cost < PERSON_WITHIN_COST &&
    !(surname && (isWord(surname.source) || isWord(text.slice(surname.source.length))));
  return text.length > 2 && text.length < 7 && !/[ァ-ヺ]/.test(text) && endingsOf(text).length === 0
    ? personSpellings(table, text).filter(isLikely)
    : [];
}

function spellingsOf(table: NameTable, text: string, nameClass: string, isWhole: boolean): Spelling[] {
  const [isPerson, entries] = [nameClass === "person", table.entries(text)];
  const dish = entries.find(({ kind }) => kind === "dish");
  if (dish && !isPerson) return [{ text: spell(text, dish), cost: dish.cost, origin: "dictionary", class: "food" }];
  if (isForeignName(text) && !isKatakana(text)) {
    const isInCountry = table.entries(text.split("・")[0]).some(isCountry);
    return foreignSpellings(table, text, isPerson).filter((_, rank, all) => !isInCountry || rank < all.length - 1);
  }
  const things = text.includes(" ") ? [] : thingSpellings(table, text, nameClass);
  if (isPerson) {
    // A dictionary knows which emperor is meant, though it may spell out his long vowels.
    const known = entries.find(isCustomary)?.value;
    const fits = (thing: Spelling): boolean => !known || romanizationKey(thing.text) === romanizationKey(known);
    return [...personSpellings(table, text), ...things.filter((thing) => thing.class === "person" && fits(thing))];
  }
  if (things.length > 0) return things;
  const isSayable = (isKanji(text) && text.length <= 4) || isKatakana(text) || (isHiragana(text) && isWhole);
  return [
    ...personWithin(table, text),
    (isSayable && entries.length === 0 && unlistedSpelling(table, text)) || [],
  ].flat();
}

/** `isEntity` is false for what a glossary term leaves of a tagged span. */
export function pieceOf(
  table: NameTable,
  span: string,
  { start, end }: Span,
  nameClass: string,
  isEntity: boolean,
): Piece {
  const text = span.slice(start, end);
  const extraCost =
    nameClass === "person" && isKanji(text) && text.length > 1 && !TITLE.test(text) ? WORD_IN_PERSON_COST : 0;
  const ordinary = {
    start,
    end,
    spellings: [],
    cost: ordinaryCost(table, text, start === 0 || end === span.length) + extraCost,
  };
  const entries = table.entries(text);
  const isWhole = isEntity && text === span;
  if (!hasJapanese(text) || !text.isWellFormed() || entries.some(isCountry) || COURT_RANK.test(text)) return ordinary;

  if (entries.length === 0 && endingsOf(text)[0]?.isTrade && !AFTER_FIRM.test(span.slice(end))) return ordinary;

  const cutsHiragana = [start, end].some((at) => at > 0 && /^[ぁ-ゖ]{2}/.test(span.slice(at - 1, at + 1)));
  if (cutsHiragana && text.length < 3) return { ...ordinary, cost: text.length === 1 ? LEFT_OVER_COST : Infinity };
  const spellings = spellingsOf(table, text, nameClass, isWhole)
    .filter((spelling) => IS_SPELT.test(spelling.text) && (!cutsHiragana || spelling.origin === "dictionary"))
    .sort(byCost);
  if (spellings.length === 0) return ordinary;
  // The tagger has judged the whole span, but not its parts: a part that is an ordinary word stays one.
  const isWord = entries.some(isOrdinary) && !isMostlyName(entries);
  const cost = spellings[0].cost + (text.length === 1 && !isWhole ? LONE_KANJI_COST.name : 0);
  // Nearly any two kanji are listed as somebody's rare name.
  if (!isWhole && nameClass !== "person" && text.length === 2 && cost > RARE_PERSON_COST && entries.length > 0)
    return ordinary;
  if (isWord ? !isWhole || spellings[0].origin !== "dictionary" : !isWhole && ordinary.cost < cost) return ordinary;
  return { start, end, spellings, cost };
}
