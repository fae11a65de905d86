// Takes out of a corpus's English the habits that the decoder should not learn.
import type { Pair } from "../../src/io/read-pairs.ts";
import { fold } from "../../src/japanese/fold.ts";

/** Without the marks of long vowels. */
export const withoutMarks = (english: string): string =>
  english
    .normalize("NFD")
    .replace(/[\u0302\u0304]/g, "")
    .normalize("NFC");

/** Straight quotes and no long-vowel marks, so that the decoder learns one spelling. */
export function plainEnglish(text: string): string {
  const quoted = fold(text).replace(/[‘’`]/g, "'").replace(/[“”]/g, '"').replaceAll("…", "...").replace(/[–—―]/g, "-");
  return withoutMarks(quoted).replace(/\s+/g, " ").trim();
}

/** The Kyoto corpus explains terms in brackets that the Japanese lacks, and writes surnames in capitals. */
export function withoutHouseStyle({ ja, en, names }: Pair): Pair {
  const unexplained = /[(（]/.test(ja) ? en : en.replace(/ ?\([^()]*\)/g, "");
  const inJapanese = fold(ja);
  const recased = unexplained.replace(/\b[A-Z]{3,}\b/g, (word) =>
    inJapanese.includes(word) || !/^(?:[^AEIOU]{0,3}[AEIOU])+N?$/.test(word) || /^[IVX]+$/.test(word)
      ? word
      : word[0] + word.slice(1).toLowerCase(),
  );
  return { ja, en: recased, names };
}
