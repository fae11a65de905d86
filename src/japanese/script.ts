const JAPANESE_LETTER = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u;

/** Whether the text holds a kanji or a kana. */
export const hasJapanese = (text: string): boolean => JAPANESE_LETTER.test(text);
