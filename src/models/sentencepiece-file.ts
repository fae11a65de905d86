// Reads a SentencePiece unigram model, which is a protocol buffer.
import { BinaryReader, WireType } from "@bufbuild/protobuf/wire";

/** The numbers of sentencepiece_model.proto. */
const MODEL = { pieces: 1, trainer: 2, normalizer: 3 };
const PIECE = { text: 1, score: 2, type: 3 };
const TRAINER = { algorithm: 3, unigram: 1 };
const NORMALIZER = { characterMap: 2, addsPrefix: 3, trimsSpaces: 4 };
export const PIECE_TYPES = { normal: 1, unknown: 2, control: 3, userDefined: 4, byte: 6 };

interface Message {
  readonly numbers: number[];
  readonly bytes: Uint8Array[][];
}

function readMessage(encoded: Uint8Array = new Uint8Array()): Message {
  const message: Message = { numbers: [], bytes: [] };
  for (const reader = new BinaryReader(encoded); reader.pos < reader.len; ) {
    const [field, wire] = reader.tag();
    if (wire === WireType.LengthDelimited) {
      message.bytes[field] ??= [];
      message.bytes[field].push(reader.bytes());
    } else if (wire === WireType.Bit32) message.numbers[field] = reader.float();
    else if (wire === WireType.Varint) message.numbers[field] = Number(reader.int64());
    else reader.skip(wire);
  }
  return message;
}

export interface SentencePieceModel {
  readonly pieces: readonly { id: number; content: string; score: number; type: number }[];
  readonly unknown: number;
  /** Its character map, as a normaliser of a tokenizer.json. */
  readonly precompiled?: object;
  readonly addsPrefix: boolean;
  readonly trimsSpaces: boolean;
}

export function readSentencePiece(file: Uint8Array): SentencePieceModel {
  const model = readMessage(file).bytes;
  const pieces = (model[MODEL.pieces] ?? []).map(readMessage).map(({ numbers, bytes }, id) => ({
    id,
    content: String(Buffer.from(bytes[PIECE.text]?.[0] ?? [])),
    score: numbers[PIECE.score] ?? 0,
    type: numbers[PIECE.type] ?? PIECE_TYPES.normal,
  }));
  const unknown = pieces.findIndex(({ type }) => type === PIECE_TYPES.unknown);
  if (unknown < 0) throw new Error("not a SentencePiece model");
  const algorithm = readMessage(model[MODEL.trainer]?.[0]).numbers[TRAINER.algorithm] ?? TRAINER.unigram;
  if (algorithm !== TRAINER.unigram) throw new Error("is not a unigram model");
  const { numbers, bytes } = readMessage(model[MODEL.normalizer]?.[0]);
  const map = Buffer.from(bytes[NORMALIZER.characterMap]?.[0] ?? []).toString("base64");
  return {
    pieces,
    unknown,
    precompiled: map ? { type: "Precompiled", precompiled_charsmap: map } : undefined,
    addsPrefix: numbers[NORMALIZER.addsPrefix] !== 0,
    trimsSpaces: numbers[NORMALIZER.trimsSpaces] !== 0,
  };
}
