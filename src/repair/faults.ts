// The faults that one line shows on its own, apart from its names.
import { fold, foldWithOffsets } from "../japanese/fold.ts";
import { hasJapanese } from "../japanese/script.ts";
import { type Span, spanOf } from "../japanese/span.ts";
import { heldAmounts, holdsNumber, statedAmounts, writtenAmounts } from "../names/english-numbers.ts";
import { findFixedSpans } from "../names/find-fixed-spans.ts";
import { findCode } from "../names/find-literals.ts";
import { blankOut } from "../names/target-spans.ts";
import { type LocatedLine, toSpan } from "../translate/translation.ts";

export interface LineFault {
  readonly kind: "missed-name" | "inconsistent-name" | "number" | "variable" | "japanese" | "repetition" | "empty";
  readonly message: string;
}

const SHOWN = 60;
export const quoted = (text: string): string => JSON.stringify(text.length > SHOWN ? `${text.slice(0, SHOWN)}…` : text);

/** A small number, which English may leave out or say another way, before a word that counts. */
const SMALL_NUMBER =
  /(?<![\d.,〇一二三四五六七八九十百千万億兆])(?:\d\d?|[二三四五六七八九]|十[一二]?)(?=[\p{sc=Han}ァ-ヺつか%])(?![十百千万億兆割分])/gu;

function alteredNumbers({ source, translation, names }: LocatedLine): LineFault[] {
  const { text, original } = foldWithOffsets(source);
  const unnamed = blankOut(
    source,
    names.map(({ sourceSpan }) => toSpan(sourceSpan)),
  );
  // 三十三間堂 holds no number.
  const isOutsideNames = (span: Span): boolean => unnamed.slice(original(span).start, original(span).end).trim() !== "";
  const spans = findFixedSpans(text, []);
  const held = heldAmounts(translation);
  const numbers = spans
    .filter((span) => span.kind === "number" && isOutsideNames(span))
    .map((span) => ({ ...span, written: text.slice(span.start, span.end) }));
  const lost = numbers.filter(({ written, target }) => !holdsNumber(held, written, target));
  const faults = lost.map(({ written, target }) => (written === target ? written : `${written} (${target})`));

  // A small number counts as altered only if another has come in its place.
  const given = new Set([1, ...writtenAmounts(text), ...numbers.flatMap(({ target }) => statedAmounts(target))]);
  const strays = statedAmounts(translation).filter((amount) => !given.has(amount));
  if (strays.length > lost.length && strays.some((amount) => amount < 1000)) {
    const small = [...blankOut(text, spans).matchAll(SMALL_NUMBER)]
      .filter((match) => isOutsideNames(spanOf(match)))
      .map(([written]) => written);
    faults.push(...small.filter((written) => !held.has(writtenAmounts(written)[0])));
  }
  return [...new Set(faults)].map((number) => ({
    kind: "number",
    message: `the number ${number} is missing or altered`,
  }));
}

function lostCode({ source, translation }: LocatedLine): LineFault[] {
  const [wanted, kept] = [source, translation].map((text) => new Set(findCode(fold(text)).map(({ target }) => target)));
  return [...wanted]
    .filter((code) => !kept.has(code) && !fold(translation).includes(code))
    .map((code) => ({ kind: "variable", message: `${quoted(code)} is missing or altered` }));
}

function leftoverJapanese({ translation, names }: LocatedLine): LineFault[] {
  // A glossary may keep a term in Japanese.
  const terms = names.flatMap(({ rendering }) => (rendering?.judgement === "right" ? [toSpan(rendering.span)] : []));
  const runs = blankOut(translation, [...findCode(translation), ...terms]).match(
    /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]+/gu,
  );
  const japanese = [...new Set(runs?.filter(hasJapanese))];
  return japanese.length > 0 ? [{ kind: "japanese", message: `Japanese is left: ${quoted(japanese.join(" "))}` }] : [];
}

const LONGEST_PHRASE = 20;

/** For each length of phrase from 1 up, the one that comes most often in a row. */
function longestRuns(units: readonly string[]): { phrase: string[]; times: number }[] {
  return Array.from({ length: LONGEST_PHRASE }, (_, index) => {
    const period = index + 1;
    let [longest, end] = [0, period];
    for (let at = period, run = 0; at < units.length; at++) {
      run = units[at] === units[at - period] ? run + 1 : 0;
      if (run > longest) [longest, end] = [run, at + 1];
    }
    return { phrase: units.slice(end - longest - period, end - longest), times: 1 + Math.floor(longest / period) };
  });
}

function repetition({ source, translation }: LocatedLine): LineFault[] {
  const runs = longestRuns(translation.toLowerCase().match(/\p{L}+(?:['’]\p{L}+)?|\d+(?:[.,]\d+)*/gu) ?? []);
  const repeated = runs.filter(({ phrase, times }) => times >= (phrase.length < 3 ? 3 : 2));
  if (repeated.length === 0) return [];
  const inSource = Math.max(...longestRuns(fold(source).match(/\p{L}|\d+/gu) ?? []).map(({ times }) => times));
  const run = repeated.find(({ times }) => times > inSource);
  return run
    ? [{ kind: "repetition", message: `${quoted(run.phrase.join(" "))} comes ${run.times} times in a row` }]
    : [];
}

export const lineFaults = (line: LocatedLine): LineFault[] =>
  [alteredNumbers, lostCode, leftoverJapanese, repetition].flatMap((find) => find(line));
