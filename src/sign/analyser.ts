// Japanese words and their readings, by Lindera with IPADIC. It is loaded at its first use, and kept.
import type { Span } from "../japanese/span.ts";
import { inKatakana } from "./fingerspelling.ts";

export interface Word extends Span {
  readonly surface: string;
  /** The dictionary form. */
  readonly base: string;
  /** IPADIC's tags, such as 名詞-接尾-人名, or UNK. */
  readonly tag: string;
  /** In katakana. */
  readonly reading?: string;
}

export type Analyser = (text: string) => Word[];

interface Token {
  readonly surface: string;
  readonly baseForm?: string;
  readonly reading?: string;
  readonly partOfSpeech: string;
  readonly partOfSpeechSubcategory1?: string;
  readonly partOfSpeechSubcategory2?: string;
}

async function load(): Promise<Analyser> {
  const builder = new (await import("lindera-wasm-nodejs-ipadic")).TokenizerBuilder();
  builder.setDictionary("embedded://ipadic");
  const tokenizer = builder.build();
  return (text) => {
    let end = 0;
    return (tokenizer.tokenize(text) as Token[]).map(({ surface, baseForm, reading, ...token }) => {
      const start = text.indexOf(surface, end);
      end = start + surface.length;
      const tags = [token.partOfSpeech, token.partOfSpeechSubcategory1, token.partOfSpeechSubcategory2];
      const tag = tags.filter((part) => part && part !== "*").join("-");
      return { start, end, surface, base: baseForm ?? surface, tag, reading };
    });
  };
}

let loaded: Promise<Analyser> | undefined;

export function loadAnalyser(): Promise<Analyser> {
  loaded ??= load();
  return loaded;
}

/** Kanji are read, and all else stays. There is none if the analyser does not know a kanji. */
export function readAloud(text: string, analyse: Analyser): string | undefined {
  const hasKanji = (part: string): boolean => /\p{sc=Han}/u.test(part);
  const read = hasKanji(text)
    ? analyse(text)
        .map(({ surface, reading }) => (hasKanji(surface) && reading) || surface)
        .join("")
    : text;
  return hasKanji(read) ? undefined : inKatakana(read);
}
