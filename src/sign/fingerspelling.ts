// The letters of fingerspelling. A voiced or small kana is its plain kana's handshape with a movement.

export const MOVEMENTS = { voiced: "゛", semiVoiced: "゜", small: "small" } as const;

export interface Letter {
  /** A katakana, the long mark ー, a lower-case letter or a digit. */
  readonly letter: string;
  /** Of a voiced or small kana: the plain kana, and the movement that is added to it. */
  readonly parts?: readonly [shape: string, movement: string];
}

const SMALL = "ァィゥェォッャュョヮヵヶ";
const FULL_SIZE = "アイウエオツヤユヨワカケ";

export const inKatakana = (text: string): string =>
  text.replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));

/** The one spelling of a letter or a movement that tables and lexicons are searched by. */
export function letterKey(written: string): string {
  const key = inKatakana(written.normalize("NFKC").trim()).toLowerCase();
  return key === "\u3099" ? MOVEMENTS.voiced : key === "\u309a" ? MOVEMENTS.semiVoiced : key;
}

function letterOf(letter: string): Letter {
  if (SMALL.includes(letter)) return { letter, parts: [FULL_SIZE[SMALL.indexOf(letter)], MOVEMENTS.small] };
  const [shape, mark] = letter.normalize("NFD");
  return /^[\u3099\u309a]$/.test(mark ?? "") ? { letter, parts: [shape, letterKey(mark)] } : { letter };
}

/** Spaces and the marks between a name's words are not spelt. */
export function lettersOf(word: string): Letter[] {
  return Array.from(letterKey(word).replace(/[\s・=_-]/g, ""), letterOf);
}
