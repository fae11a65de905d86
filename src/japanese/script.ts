const JAPANESE_LETTER = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u;

/** Whether the text holds a kanji or a kana. */
export const hasJapanese = (text: string): boolean => JAPANESE_LETTER.test(text);

export const isKanji = (text: string): boolean => /^\p{sc=Han}[\p{sc=Han}ヶケノ]*(?<![ヶケノ])$/u.test(text);
export const isKatakana = (text: string): boolean => /^[ァ-ヺ][ァ-ヺー]*$/.test(text);
export const isHiragana = (text: string): boolean => /^[ぁ-ゖ][ぁ-ゖー]*$/.test(text);
