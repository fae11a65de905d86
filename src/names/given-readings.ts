// Readings that a text gives for its own names: 東雲(しののめ), or 東雲《しののめ》 as e-books write it.
import type { Span } from "../japanese/span.ts";
import { HONORIFIC } from "./name-class.ts";

const READING = " ?[(《]([ぁ-ゖー]+(?:[ ・][ぁ-ゖー]+)?)[)》]";
const AT_OFFSET = new RegExp(READING, "y");
const AFTER_KANJI = new RegExp(String.raw`(?<![\p{sc=Han}ヶノ])(\p{sc=Han}[\p{sc=Han}ヶノ]{0,15})${READING}`, "gu");

/** Brackets also hold remarks. A reading has a few kana for each kanji. */
const fits = (name: string, kana: string): boolean =>
  /\p{sc=Han}$/u.test(name) && kana.length >= name.length && kana.length <= 4 * name.length + 1;

/** The reading that follows the name at [start, end) of folded text, and where its brackets end. */
export function readingAfter(text: string, start: number, end: number): { kana: string; end: number } | undefined {
  AT_OFFSET.lastIndex = end;
  const kana = AT_OFFSET.exec(text)?.[1];
  return kana && fits(text.slice(start, end), kana) ? { kana, end: AT_OFFSET.lastIndex } : undefined;
}

/** As in 東雲(とううん)さん. The brackets keep the tagger from seeing that this is a person. */
export function isReadAndHonoured(text: string, { start, end }: Span): boolean {
  const reading = readingAfter(text, start, end);
  return reading !== undefined && HONORIFIC.test(text.slice(reading.end, reading.end + 5));
}

/** Each run of kanji that has a reading after it. */
export function givenReadings(text: string): [written: string, kana: string][] {
  if (!/[(《]/.test(text)) return [];
  return Array.from(text.matchAll(AFTER_KANJI), ([, written, kana]): [string, string] => [written, kana]).filter(
    (pair) => fits(...pair),
  );
}
