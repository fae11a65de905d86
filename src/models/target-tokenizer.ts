// The decoder's vocabulary: special tokens, slots, then byte-pair pieces or glosses, from the most to the least basic.
import { Tokenizer } from "tokenizers";
import type { Span } from "../japanese/span.ts";
import { RESERVED_TOKENS, UNKNOWN } from "./special-tokens.ts";

/** Begins a piece that follows a space. */
export const WORD_START = "▁";

/** A slot's token swallows the space before it, so the text so far decides whether there was one. */
const JOINS_NEXT_WORD = /(?:[([$¥£€#/]|\S-|(?:^|[\s([])["']+)$/;

export class TargetTokenizer {
  readonly pieces: readonly string[];
  /** Whether each piece is a whole gloss of a sign language. */
  readonly writesGlosses: boolean;
  readonly #tokenizer: Tokenizer;

  constructor(json: string) {
    this.#tokenizer = Tokenizer.fromString(json);
    const pieces: string[] = [];
    for (const [piece, id] of Object.entries(this.#tokenizer.getVocab(true))) pieces[id] = piece;
    this.pieces = pieces;
    this.writesGlosses = /"type":\s*"WordLevel"/.test(json);
  }

  async encode(texts: string[]): Promise<number[][]> {
    const encodings = await this.#tokenizer.encodeBatch(texts);
    return encodings.map((encoding) => encoding.getIds());
  }

  /** With each piece's place in its text, which takes in the space before it. */
  async encodeWithSpans(texts: string[]): Promise<{ ids: number[]; spans: Span[] }[]> {
    const encodings = await this.#tokenizer.encodeBatch(texts);
    return encodings.map((encoding, index) => {
      // The library counts code points.
      const units = Array.from(texts[index].matchAll(/.|$/gsu), (character) => character.index);
      const spans = encoding.getOffsets().map(([start, end]) => ({ start: units[start], end: units[end] }));
      return { ids: encoding.getIds(), spans };
    });
  }

  /** Slots come out as their tokens. */
  decode(ids: readonly number[]): string {
    let text = "";
    for (const id of ids) {
      const isSlot = id > UNKNOWN && id < RESERVED_TOKENS.length;
      text += isSlot && !JOINS_NEXT_WORD.test(text) ? ` ${this.pieces[id]}` : this.pieces[id].replace(WORD_START, " ");
    }
    return text.replace(/ {2,}/g, " ").trim();
  }
}
