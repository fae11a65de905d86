// Reads the numbers of English text, in digits or in words, to tell whether a translation kept those of its source.
import { ONE, readNumeral } from "../japanese/numerals.ts";

const listed = (words: string, value: (index: number) => number): [string, number][] =>
  words.split(" ").flatMap((forms, index) => forms.split("/").map((form): [string, number] => [form, value(index)]));

// biome-ignore format: a table
const WORDS = new Map([
  ...listed("zero one/first two/second three/third four/fourth five/fifth six/sixth seven/seventh eight/eighth nine/ninth ten/tenth eleven/eleventh twelve/twelfth thirteen/thirteenth fourteen/fourteenth fifteen/fifteenth sixteen/sixteenth seventeen/seventeenth eighteen/eighteenth nineteen/nineteenth", (index) => index),
  ...listed("twenty/twentieth/twenties thirty/thirtieth/thirties forty/fortieth/forties fifty/fiftieth/fifties sixty/sixtieth/sixties seventy/seventieth/seventies eighty/eightieth/eighties ninety/ninetieth/nineties", (index) => 20 + 10 * index),
]);
const SCALES = new Map([
  ["hundred", 100],
  ...listed("thousand/k million/m/mil billion/bn/b trillion/tn", (index) => 1000 ** (index + 1)),
]);
const UNITS: Readonly<Record<string, number>> = { decades: 10, dozen: 12, centuries: 100 };
const MONTHS = /\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)/g;
const MONTH_ORDER = "JanFebMarAprMayJunJulAugSepOctNovDec";

/** Amounts that English says without a number. */
// biome-ignore format: a table
const IDIOMS: readonly (readonly [RegExp, ...number[]])[] = [
  [/\bhalf\b/i, 30, 50], [/\bquarter\b/i, 15, 25, 45], [/\bcentury\b/i, 100], [/\bdecade\b/i, 10], [/\bdozen\b/i, 12],
  [/\b(?:noon|midnight)\b/i, 0, 12, 24], [/\b(?:both|twice|couple|double|pair)\b/i, 2],
];

const TOKEN = /\d{1,3}(?:,\d{3}(?!\d))+(?:\.\d+)?|\d+(?:\.\d+)?|[a-z]+|[^ -]/g;
const rounded = (amount: number): number => Number(amount.toPrecision(15));

/** Each amount that the text states, whole: "3.2 million" is one, and so is "two hundred and five". */
export function statedAmounts(text: string): number[] {
  const amounts: number[] = [];
  let [total, group, open] = [0, 0, false];
  const close = (): void => {
    if (open) amounts.push(rounded(total + group));
    [total, group, open] = [0, 0, false];
  };
  for (const [token] of text.normalize("NFKC").toLowerCase().matchAll(TOKEN)) {
    const [value, scale] = [
      /^\d/.test(token) ? Number(token.replaceAll(",", "")) : WORDS.get(token),
      SCALES.get(token),
    ];
    if (value !== undefined) {
      const room = group === 0 ? total : group % 100 === 0 ? 100 : group >= 20 && group % 10 === 0 ? 10 : 0;
      if (value >= room || (/^\d/.test(token) && group > 0)) close();
      [group, open] = [group + value, true];
    } else if (scale === 100) [group, open] = [(group || 1) * scale, true];
    else if (scale && (open || token.length > 3)) {
      // 5m may be metres.
      if (token.length === 1) amounts.push(group);
      [total, group, open] = [total + (group || 1) * scale, 0, true];
    } else if (token !== "and" || group % 100 !== 0) close();
  }
  close();
  return amounts;
}

/** The stated amounts, with those that months, idioms and each run of digits imply. */
export function heldAmounts(text: string): Set<number> {
  return new Set([
    ...statedAmounts(text),
    ...Array.from(text.normalize("NFKC").matchAll(/(?<!\d,)\d+(?!\d|,\d{3}| [mb]illion)/g), Number),
    ...Array.from(text.matchAll(MONTHS), ([month]) => MONTH_ORDER.indexOf(month) / 3 + 1),
    ...IDIOMS.flatMap(([pattern, ...amounts]) => (pattern.test(text) ? amounts : [])),
    ...Array.from(
      text.matchAll(/\b(\w+) (decades|dozen|centuries)\b/g),
      ([, count, unit]) => statedAmounts(count)[0] * UNITS[unit],
    ),
    // The 20 to 30 million of a range.
    ...Array.from(
      text.matchAll(/(\d[\d.]*)(?:[-–]| to | or | and )\$?[\d.]+( \w+)/g),
      ([, low, scale]) => statedAmounts(low + scale)[0],
    ),
  ]);
}

/** The amounts that Japanese text writes, in digits or in kanji. */
export function writtenAmounts(folded: string): number[] {
  const numerals = folded.match(/(?:\d+(?:,\d{3}(?!\d))*(?:\.\d+)?|[〇一二三四五六七八九十百千万億兆])+/g) ?? [];
  return numerals.flatMap((numeral) => {
    const amount = readNumeral(numeral);
    return amount === undefined ? [] : [rounded(Number(amount) / Number(ONE))];
  });
}

/** Whether `held` has the number that is `written` so in Japanese, and that koyu writes as `target`. */
export function holdsNumber(held: ReadonlySet<number>, written: string, target: string): boolean {
  const [, hour, minute] = /^(\d\d?):(\d\d)$/.exec(target)?.map(Number) ?? [];
  if (hour !== undefined)
    return [hour, hour % 12, hour % 24].some((form) => held.has(form)) && (minute === 0 || held.has(minute));
  // A year may gain or lose its century, and an era's year may stay as it is.
  const holds = (amount: number): boolean =>
    held.has(amount) || (/^\d\d$/.test(written) && (held.has(1900 + amount) || held.has(2000 + amount)));
  return [statedAmounts(target), writtenAmounts(written)].some((all) => all.length > 0 && all.every(holds));
}
