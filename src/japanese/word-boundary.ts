// Whether a span of Japanese is a word of its own: 光 is one in 光は, but not in 観光 or 光る. The runtime's dictionary knows
// ordinary words but not rare names, so it is only asked whether an ordinary word runs across an edge of the span.
import type { Span } from "./span.ts";

const CONTEXT = 8;
/** Terms this long don't turn up inside other words by chance. */
const DISTINCTIVE = { kanji: 3, kana: 5 };

const ALPHANUMERIC_PAIR = /^[\p{sc=Latin}\d]{2}$/u;
const KATAKANA_PAIR = /^[ァ-ヺー]{2}$/;
const KANJI = /\p{sc=Han}/u;
const JAPANESE_PAIR = /^[\p{sc=Han}ぁ-ゖァ-ヺー]{2}$/u;
/** These belong to the kana before them, and can't begin a word. */
const DEPENDENT_KANA = /^[ーァィゥェォッャュョンぁぃぅぇぉゃゅょ]/;

const PARTICLE_OR_HONORIFIC_AFTER =
  /^(?:[はがをにのともへやで]|から|まで|より|って|だ(?![いけ])|なら|さん|さま|様|くん|君|ちゃん|氏|先生|先輩|殿|たち|達)/;
const GENERIC_ENDING = /^[市町村区郡県府都州駅城寺宮山川湖湾島港橋線藩家産製内発行]/;
const PARTICLE_BEFORE = /[はがをにのともへやで]$/;
const PREFIX = /[元前現旧故在対来訪]$/;

let segmenter: Intl.Segmenter | undefined;

function wordAt(text: string, offset: number): Span {
  segmenter ??= new Intl.Segmenter("ja", { granularity: "word" });
  const { index, segment } = segmenter.segment(text).containing(offset) as Intl.SegmentData;
  return { start: index, end: index + segment.length };
}

function isEdge(text: string, span: Span, side: "start" | "end"): boolean {
  const at = span[side];
  const [before, after] = [text.slice(Math.max(0, at - CONTEXT), at), text.slice(at, at + CONTEXT)];
  const pair = ([...before].at(-1) ?? "") + ([...after][0] ?? "");
  if (ALPHANUMERIC_PAIR.test(pair)) return false;
  if (!JAPANESE_PAIR.test(pair)) return true;

  const term = text.slice(span.start, span.end);
  const length = [...term].length;
  const outside = side === "start" ? before : after;
  const neighbourLength = (): number => {
    const word = wordAt(outside, side === "start" ? outside.length - 1 : 0);
    return word.end - word.start;
  };
  const isCrossed = (): boolean => wordAt(before + after, before.length).start < before.length;

  if (KATAKANA_PAIR.test(pair)) {
    // The dictionary takes an unknown run of katakana for one word, so each side has to be long enough to be one.
    const run = (side === "start" ? /[ァ-ヺー]*$/ : /^[ァ-ヺー]*/).exec(outside) as RegExpExecArray;
    return (
      !DEPENDENT_KANA.test(after) && length >= 3 && run[0].length >= 3 && (length >= DISTINCTIVE.kana || !isCrossed())
    );
  }
  const hasKanji = KANJI.test(term);
  if (length >= DISTINCTIVE[hasKanji ? "kanji" : "kana"] || !isCrossed()) return true;
  if (side === "start" ? PARTICLE_BEFORE.test(before) : PARTICLE_OR_HONORIFIC_AFTER.test(after)) return true;
  if (length === 1) return false;
  if (!/^\p{sc=Han}{2}$/u.test(pair)) return hasKanji || /[ァ-ヺ]/.test(term);
  // The crossing word may be the dictionary's mistake, as 見学 is in 蓮見学長.
  return (side === "start" ? PREFIX.test(before) : GENERIC_ENDING.test(after)) || neighbourLength() > 1;
}

export const startsWord = (text: string, span: Span): boolean => isEdge(text, span, "start");
export const endsWord = (text: string, span: Span): boolean => isEdge(text, span, "end");
