// Finds the numbers, years and times of folded text. Whole numbers up to twelve are left to the model, because English
// turns them into words: three, March, first, twice.
import { ONE, readNumeral, writeAmount } from "../japanese/numerals.ts";
import { spanOf, withoutOverlaps } from "../japanese/span.ts";
import type { FixedSpan } from "./fixed-span.ts";

const KANJI = "[〇一二三四五六七八九十百千万億兆]";
const DIGITS = String.raw`\d+(?:,\d{3}(?!\d))*(?:\.\d+)?`;
const NUMERAL = `(?:${DIGITS}(?:[十百千万億兆]+(?:${DIGITS})?)*|${KANJI}+(?:(?<=[万億兆])${DIGITS}[十百千万億兆]*)*)`;
const SMALL = String.raw`(?:\d{1,2}|[〇一二三四五六七八九十]{1,3})`;
const NOT_AFTER_NUMERAL = String.raw`(?<!\d|${KANJI})`;

/** What makes kanji a number, and not part of a word like 八百屋 or 五十嵐. */
const COUNTER =
  /^(?:[円人名個本枚冊台匹頭羽件回度倍歳才年日時分秒週階番号点票軒戸社校国種通発杯箱部席室泊位条世代周段巻話曲着足隻機棟店例字語行歩坪石両余超以未%]|[かヶケヵカ箇][月所国]|[ァ-ヺ]|[a-z])/;
const NUMERAL_WORD =
  /^(?:千代|八千代|千歳|千羽鶴|千本桜|千日前|千年紀|千両役者|千人針|百人一首|百日[紅草咳]|百発百中|百足|百代|四万十|九十九[折里]|七五三|五十歩百歩|百歩譲|十八番|五十三次|三十路|四十雀|四十九日|八百万の|千万|百万遍|二十世紀梨|十六夜|三千世界)(?![円人])/;
/** 数百, 何千 and 二、三十 are guesses at an amount. */
const VAGUE_BEFORE = /(?:[数何幾]|[一二三四五六七八九][、,])$/;

// biome-ignore format: a table
const ERAS: Readonly<Record<string, readonly [english: string, firstYear: number]>> = {
  明治: ["Meiji", 1868], 大正: ["Taisho", 1912], 昭和: ["Showa", 1926], 平成: ["Heisei", 1989], 令和: ["Reiwa", 2019],
};
const MODERN_ERA = `(${Object.keys(ERAS).join("|")})`;
/** 同 and 翌 stand for an era that the sentence has named. */
const ERA_YEAR = String.raw`(?:\p{sc=Han}{2}|[同翌])(?:元|${SMALL})年`;

type Rule = readonly [pattern: RegExp, render: (match: RegExpExecArray) => string | undefined];

function readSmall(numeral: string): number {
  const amount = numeral === "元" ? ONE : readNumeral(numeral);
  return amount === undefined ? Number.NaN : Number(amount / ONE);
}

function renderEraYear([, era, year]: RegExpExecArray): string | undefined {
  const count = readSmall(year);
  return count > 0 ? String(ERAS[era][1] + count - 1) : undefined;
}

function renderTime([, hourText, minuteText, half]: RegExpExecArray): string | undefined {
  const [hour, minute] = [readSmall(hourText), half ? 30 : readSmall(minuteText ?? "0")];
  const isClock = hour < 30 && minute < 60 && (hour > 12 || minuteText !== undefined);
  return isClock ? `${hour}:${String(minute).padStart(2, "0")}` : undefined;
}

function readsAsNumber(numeral: string, before: string, after: string): boolean {
  if (/^\d/.test(numeral)) return true;
  if (VAGUE_BEFORE.test(before) || NUMERAL_WORD.test(numeral + after) || /^[数何]/.test(after)) return false;
  // 二三日 is "two or three days", and 四五十 "forty or fifty"; 二〇二四 and 一九八四年 are digits.
  if (/[一二三四五六七八九]{2}/.test(numeral) && !numeral.includes("〇") && numeral.length !== 4) return false;
  return COUNTER.test(after) || (numeral.length > 1 && !/^\p{sc=Han}/u.test(after));
}

function renderNumeral({ 0: numeral, index, input }: RegExpExecArray): string | undefined {
  const after = input.slice(index + numeral.length, index + numeral.length + 6);
  if (!readsAsNumber(numeral, input.slice(Math.max(0, index - 2), index), after)) return undefined;
  if (/^0\d|^[\d,]*\.\d+$|^[\d,]{16,}$/.test(numeral)) return numeral;
  const amount = readNumeral(numeral);
  if (amount === undefined || amount <= 12n * ONE) return undefined;
  // Years, and numbers that label rather than count, take no commas.
  const isYearOfEvent = /^(?:19|20)(?!00)\d\d[ァ-ヺ]/.test(numeral + after);
  const isLabel =
    isYearOfEvent ||
    /^(?:年(?![間前後以])|[号番便系形型])/.test(after) ||
    (/^\d+$/.test(numeral) && !COUNTER.test(after));
  return isLabel && !/[,万億兆]/.test(numeral) ? String(amount / ONE) : writeAmount(amount);
}

function withSign(sign: string, numeral: string): string | undefined {
  if (/^[\d,.]+$/.test(numeral)) return sign + numeral;
  const amount = readNumeral(numeral);
  return amount === undefined ? undefined : sign + writeAmount(amount);
}

const rule = (pattern: string, render: Rule[1]): Rule => [new RegExp(pattern, "gu"), render];

/** An earlier rule wins where two overlap. */
const RULES: readonly Rule[] = [
  rule(String.raw`${ERA_YEAR} ?\((\d{3,4})年?\)`, (match) => match[1]),
  rule(String.raw`(?<!\d)(\d{3,4})年 ?\(${ERA_YEAR}\)`, (match) => match[1]),
  rule(`${MODERN_ERA}(元|${SMALL})(?=年(?![代間]))`, renderEraYear),
  // An era's decade is none of the Western calendar's: the Showa 30s are 1955 to 1964.
  rule(`${MODERN_ERA}([1-6]0|[二三四五六]?十)(?=年代)`, ([, era, year]) => `${ERAS[era][0]} ${readSmall(year)}`),
  rule(`${NOT_AFTER_NUMERAL}(${SMALL})時(?![間代限]|点(?![検灯呼火]))(?:(${SMALL})分(?!前)|(半))?`, renderTime),
  // Clock times, dates, telephone numbers and versions stay as typed.
  rule(String.raw`(?<!\d\.?)\d+(?:(?:[:/-]\d+)+|(?:\.\d+){2,})(?![\d万億兆]|[.,]\d)`, (match) => match[0]),
  // The model drops a sign, so even a small negative number or price is fixed.
  rule(`(?:(?<=^|[ぁ-ゖ、。( :温])[-−]|マイナス)(${NUMERAL})`, ([, numeral]) => withSign("-", numeral)),
  rule(String.raw`([$€£¥₩]) ?(?=\d)(${NUMERAL})`, ([, sign, numeral]) => withSign(sign, numeral)),
  // The unit of 20〜30万 is the first number's too.
  rule(
    String.raw`(?<![.,]|\d|${KANJI})(${DIGITS})(?= ?[〜~-] ?(${DIGITS})([十百千]?[万億兆]))`,
    ([, low, high, unit]) =>
      Number(low.replaceAll(",", "")) < Number(high.replaceAll(",", "")) ? withSign("", low + unit) : undefined,
  ),
  rule(NUMERAL, renderNumeral),
];

export function findNumbers(text: string): FixedSpan[] {
  const found: FixedSpan[] = [];
  for (const [pattern, render] of RULES) {
    for (const match of text.matchAll(pattern)) {
      const target = render(match);
      if (target !== undefined) found.push({ ...spanOf(match), kind: "number", target });
    }
  }
  return withoutOverlaps(found, text.length);
}
