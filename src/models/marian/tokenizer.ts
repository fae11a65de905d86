// One side of a Marian model's text. SentencePiece cuts it, and a vocabulary with other numbers gives the ids.
import { Tokenizer } from "tokenizers";
import { WORD_START } from "../target-tokenizer.ts";

export const UNKNOWN_PIECE = "<unk>";
export const END_PIECE = "</s>";
export const SPECIAL_PIECES: readonly string[] = [UNKNOWN_PIECE, END_PIECE, "<pad>"];

/** A model with several target languages is told which to write by a first piece. */
const ENGLISH_PIECES = [">>eng<<", ">>en<<"];

/** What a converted folder stores for each side. */
export interface Pieces {
  /** The text of a tokenizer.json. */
  readonly unigram: string;
  /** By id. */
  readonly pieces: readonly string[];
}

export class MarianTokenizer {
  readonly #unigram: Tokenizer;
  readonly #pieces: readonly string[];
  readonly #ids: ReadonlyMap<string, number>;

  constructor({ unigram, pieces }: Pieces) {
    this.#unigram = Tokenizer.fromString(unigram);
    this.#pieces = pieces;
    this.#ids = new Map(pieces.map((piece, id) => [piece, id]));
  }

  /** With no special pieces. */
  async encode(texts: string[]): Promise<number[][]> {
    const encodings = await this.#unigram.encodeBatch(texts);
    return encodings.map((encoding) => encoding.getTokens().map((piece) => this.#idOf(piece)));
  }

  /** As the encoder reads them. */
  async encodeSources(texts: string[]): Promise<number[][]> {
    const language = ENGLISH_PIECES.flatMap((piece) => this.#ids.get(piece) ?? []).slice(0, 1);
    return (await this.encode(texts)).map((ids) => [...language, ...ids, this.#idOf(END_PIECE)]);
  }

  decode(ids: readonly number[]): string {
    return ids
      .map((id) => this.#pieces[id])
      .filter((piece) => !SPECIAL_PIECES.includes(piece))
      .join("")
      .replace(/(?:<0x[\dA-F]{2}>)+/g, (bytes) => String(Buffer.from(bytes.replace(/<0x|>/g, ""), "hex")))
      .replaceAll(WORD_START, " ")
      .replace(/\s+/g, " ")
      .trim();
  }

  #idOf(piece: string): number {
    return this.#ids.get(piece) ?? (this.#ids.get(UNKNOWN_PIECE) as number);
  }
}
