// Turns a SentencePiece model into the `tokenizers` package's Unigram, which cuts text into the same pieces.
import { PIECE_TYPES, readSentencePiece } from "../sentencepiece-file.ts";
import { WORD_START } from "../target-tokenizer.ts";

export interface Unigram {
  readonly pieces: readonly string[];
  /** The text of a tokenizer.json. */
  readonly json: string;
}

const IN_TEXT = [PIECE_TYPES.normal, PIECE_TYPES.userDefined, PIECE_TYPES.byte];

const replace = (Regex: string, content: string): object => ({ type: "Replace", pattern: { Regex }, content });

export function unigramOf(file: Uint8Array): Unigram {
  const { pieces, unknown, precompiled, addsPrefix, trimsSpaces } = readSentencePiece(file);
  const normalizers = [
    // The package maps a kana and its voicing mark one by one, where SentencePiece joins them.
    ...(precompiled ? [precompiled, { type: "NFC" }] : []),
    ...(trimsSpaces ? [replace(String.raw`\A +| +\z|(?<= ) +`, "")] : []),
    ...(addsPrefix ? [{ type: "Prepend", prepend: WORD_START }] : []),
    replace(" ", WORD_START),
  ];
  const model = {
    type: "Unigram",
    unk_id: unknown,
    byte_fallback: pieces.some(({ type }) => type === PIECE_TYPES.byte),
    // Normalised text has no spaces, so a control piece such as </s> can't be typed.
    vocab: pieces.map(({ content, score, type }) => [IN_TEXT.includes(type) ? content : ` ${content}`, score]),
  };
  const json = JSON.stringify({ version: "1.0", normalizer: { type: "Sequence", normalizers }, model });
  return { pieces: pieces.map(({ content }) => content), json };
}
