// Mends the slips in a small model's English that need no knowledge of the source's meaning.
import { capitalize } from "../japanese/capitalize.ts";

const STARTS_WITH_VOWEL_SOUND =
  /^(?:[aeioāēīōū](?<!e(?=u|we))(?!(?<=o)n(?:e|ce)\b)|u(?!n[ia][vtqfoc]|[st][aei]\b)|8|1[18](?!\d)|hour|honou?r)/i;
/** Read letter by letter, these begin with a vowel: an NHK show, but a JR train. */
const INITIALS = /^[A-Z]{1,3}(?![\p{L}])/u;

export const takesAn = (words: string): boolean =>
  INITIALS.test(words) ? /^[AEFHILMNORSX]/.test(words) : STARTS_WITH_VOWEL_SOUND.test(words);

/** Not the letter of "plan A is", and not before a word whose h or u the rule may mishear. */
const ARTICLE = /(?<=^A| a)n?(?= (?!and\b|or\b|is\b)([a-gi-tv-z][a-z]+))/g;
const GAP_AFTER_OPENING = /(?<=\(|^[^"]*(?:"[^"]*"[^"]*)*(?<!\S)") /g;
/** A pair of single quotes, with no other mark between them than an apostrophe. */
const SINGLE_QUOTED = /(?<![^\s(])' ?((?:[^'"]|(?<=[\p{L}>])'(?=\p{L}))*[^\s'"])'(?![\p{L}\p{N}])/gu;

/** The corpora differ in their quotation marks, so the model mixes them. Single ones stay only inside double ones. */
const withDoubleQuotes = (english: string): string =>
  english.replace(SINGLE_QUOTED, (whole, quoted: string, at: number) =>
    english.slice(0, at).split('"').length % 2 === 1 ? `"${quoted}"` : whole,
  );

export function mendEnglish(english: string, source: string): string {
  const mended = (source.includes("'") ? english : withDoubleQuotes(english))
    .replace(ARTICLE, (_, word: string) => (takesAn(word) ? "n" : ""))
    .replace(GAP_AFTER_OPENING, "");
  return /[。!?]$/.test(source) ? capitalize(mended) : mended;
}
