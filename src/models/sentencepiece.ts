// Turns a SentencePiece model into a tokenizer.json, for checkpoints that come without one.
import { BinaryReader, WireType } from "@bufbuild/protobuf/wire";

type Field = number | Uint8Array;

/** The numbers of sentencepiece_model.proto. */
const MODEL = { pieces: 1, trainer: 2, normalizer: 3 };
const PIECE = { text: 1, score: 2, type: 3 };
const TYPES = { normal: 1, unknown: 2, control: 3 };
const ALGORITHM = { field: 3, unigram: 1 };
const CHARACTER_MAP = 2;

/** Every value of each field of a message. */
function fieldsOf(message: Field = new Uint8Array()): Field[][] {
  const reader = new BinaryReader(message as Uint8Array);
  const fields: Field[][] = [];
  while (reader.pos < reader.len) {
    const [number, type] = reader.tag();
    fields[number] ??= [];
    if (type === WireType.LengthDelimited) fields[number].push(reader.bytes());
    else if (type === WireType.Bit32) fields[number].push(reader.float());
    else if (type === WireType.Varint) fields[number].push(Number(reader.int64()));
    else reader.skip(type);
  }
  return fields;
}

/** The tokenizer lower-cases its text, and begins it with the piece `first`. */
export function sentencePieceTokenizer(file: Uint8Array, first: string): string {
  const model = fieldsOf(file);
  const algorithm = fieldsOf(model[MODEL.trainer]?.[0])[ALGORITHM.field]?.[0] ?? ALGORITHM.unigram;
  if (algorithm !== ALGORITHM.unigram) throw new Error("is not a unigram model");
  const pieces = (model[MODEL.pieces] ?? []).map((piece, id) => {
    const fields = fieldsOf(piece);
    const content = Buffer.from(fields[PIECE.text][0] as Uint8Array).toString();
    return { id, content, score: fields[PIECE.score]?.[0] ?? 0, type: fields[PIECE.type]?.[0] ?? TYPES.normal };
  });
  const firstId = pieces.findIndex(({ content }) => content === first);
  if (firstId < 0) throw new Error(`has no piece ${first}`);

  const characterMap = fieldsOf(model[MODEL.normalizer]?.[0])[CHARACTER_MAP]?.[0] as Uint8Array | undefined;
  const normalizers = [
    { type: "Lowercase" },
    ...(characterMap?.length
      ? [{ type: "Precompiled", precompiled_charsmap: Buffer.from(characterMap).toString("base64") }]
      : []),
    { type: "Strip", strip_left: true, strip_right: true },
    { type: "Replace", pattern: { Regex: " {2,}" }, content: " " },
  ];
  const flags = { single_word: false, lstrip: false, rstrip: false, normalized: false, special: true };
  const template = [{ SpecialToken: { id: first, type_id: 0 } }, { Sequence: { id: "A", type_id: 0 } }];
  return JSON.stringify({
    version: "1.0",
    added_tokens: pieces
      .filter(({ type }) => type === TYPES.unknown || type === TYPES.control)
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
      unk_id: pieces.findIndex(({ type }) => type === TYPES.unknown),
      vocab: pieces.map(({ content, score }) => [content, score]),
    },
  });
}
