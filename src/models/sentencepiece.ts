// Turns a SentencePiece model into a tokenizer.json, for checkpoints that come without one.
import { PIECE_TYPES, readSentencePiece } from "./sentencepiece-file.ts";

/** The tokenizer lower-cases its text, and begins it with the piece `first`. */
export function sentencePieceTokenizer(file: Uint8Array, first: string): string {
  const { pieces, unknown, precompiled } = readSentencePiece(file);
  const firstId = pieces.findIndex(({ content }) => content === first);
  if (firstId < 0) throw new Error(`has no piece ${first}`);

  const normalizers = [
    { type: "Lowercase" },
    ...(precompiled ? [precompiled] : []),
    // The library maps a narrow kana and its voicing mark one by one.
    { type: "NFC" },
    { type: "Strip", strip_left: true, strip_right: true },
    { type: "Replace", pattern: { Regex: " {2,}" }, content: " " },
  ];
  const flags = { single_word: false, lstrip: false, rstrip: false, normalized: false, special: true };
  const template = [{ SpecialToken: { id: first, type_id: 0 } }, { Sequence: { id: "A", type_id: 0 } }];
  return JSON.stringify({
    version: "1.0",
    added_tokens: pieces
      .filter(({ type }) => type === PIECE_TYPES.unknown || type === PIECE_TYPES.control)
      .map(({ id, content }) => ({ id, content, ...flags })),
    normalizer: { type: "Sequence", normalizers },
    pre_tokenizer: { type: "Metaspace", replacement: "▁", prepend_scheme: "always", split: true },
    post_processor: {
      type: "TemplateProcessing",
      single: template,
      pair: template,
      special_tokens: { [first]: { id: first, ids: [firstId], tokens: [first] } },
    },
    model: {
      type: "Unigram",
      unk_id: unknown,
      vocab: pieces.map(({ content, score }) => [content, score]),
    },
  });
}
