// Finds what must pass through a translation as it is: addresses, variables, tags, Latin words and symbols.
import { spanOf } from "../japanese/span.ts";
import type { FixedSpan } from "./fixed-span.ts";

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "gu");

/** Brackets that pair up, and Japanese that is a whole part of the path or the query, as in /wiki/東京駅. */
const IN_ADDRESS = String.raw`\([\w\-.%]*\)|(?<=\w/\w+/|[=#])[\p{sc=Han}ァ-ヺ][\p{sc=Han}ぁ-ヺー・]{0,80}(?=$|[\s/&#?)」』])`;

const CODE = anyOf(
  new RegExp(
    String.raw`(?:https?://|ftp://|www\.)(?:[\w\-.~:/?#@!$&*+,;=%]|${IN_ADDRESS})*(?:[\w\-~/#@$&*+=%]|${IN_ADDRESS})`,
    "u",
  ),
  /(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/,
  /\{\{[^{}]{1,80}\}\}|[$%#]?\{[^{}]{0,80}\}/, // {{user}} ${name} {0} {\an8}
  /\[\/?[A-Za-z_][ -Z\\^-~]{0,60}\]/, // [count]
  /<\/?[A-Za-z][^<>]{0,200}>/, // <color=red>
  /`[^`]{1,200}`/,
  /%[A-Za-z_]\w{1,40}%|(?<!\d)%(?:\d+\$|\(\w+\))?[-+0#]?\d*(?:\.\d+)?l{0,2}[sdifuxX@]|(?<!\d)%\d+/, // %NAME% %1$s %.2f %1
  /\$[A-Za-z_]\w*|\\[A-Za-z]\[\d+\]|\\[nNtr]/, // $name \V[1] \n
);

/** A word with a Latin letter in it, and the words that follow it. */
const WORD = String.raw`[\p{sc=Latin}\d_]+(?:(?:[-'’.&/]|::)[\p{sc=Latin}\d_]+)*(?:\+\+|#)?`;
/** The digits after it are an hour, and no part of the word. */
const BEFORE_HOUR = String.raw`(?:[AP]M|[ap]m|UTC|GMT|[A-Z][SD]T)(?=\d{1,2}時)`;
const LATIN = new RegExp(
  String.raw`(?<![\p{sc=Latin}\d_])(?:${BEFORE_HOUR}|[@#]?(?=[\d_]*\p{sc=Latin})${WORD}(?:(?: &|[.,])? ${WORD}(?![\d万億年月日時]))*)`,
  "gu",
);
const MEASURE = /^\d*(?:[kcmn]?m2?|[km]?g|[mcd]?[lL]|cc|ha|km\/h|kcal)$/;

/** Emoji, other scripts, and symbols that a translation has no other way to keep. */
const SYMBOLS = anyOf(
  /(?:[\p{So}\p{Emoji_Modifier}](?<![°℃℉])[\u200d\ufe0f]*)+/u,
  /[\p{No}&=+*^|→←⇒※]+/u,
  /[^\P{L}\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Latin}](?:[^\P{L}\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]|\p{M})*/u,
);

/** The model is trained to read this in place of code. */
export const CODE_STAND_IN = "X";

/** Variables, tags and addresses. Nothing inside them is a name or a number. */
export function findCode(text: string): FixedSpan[] {
  return Array.from(text.matchAll(CODE), (match) => ({
    ...spanOf(match),
    kind: "literal",
    target: match[0],
    standIn: CODE_STAND_IN,
  }));
}

/** Words in other scripts, and symbols. The unit of 5km is left to the model, which spaces it or spells it out. */
export function findForeignText(text: string): FixedSpan[] {
  const isMeasure = ({ 0: word, index }: RegExpExecArray): boolean =>
    MEASURE.test(word) && /\d/.test(text.slice(Math.max(0, index - 2), index + 1));
  return [...[...text.matchAll(LATIN)].filter((match) => !isMeasure(match)), ...text.matchAll(SYMBOLS)].map(
    (match) => ({ ...spanOf(match), kind: "literal", target: match[0] }),
  );
}
