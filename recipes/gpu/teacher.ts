// A larger encoder that reads the same pieces as its student. Its decoder is never trained: a model folder must have one.
import { SOURCE_EMBEDDINGS } from "../../src/models/bert.ts";
import type { TranslationModel } from "../../src/models/model-folder.ts";
import { readPretrainedEncoder } from "../../src/models/pretrained-encoder.ts";
import type { Random } from "../../src/tensor/random.ts";
import { type Tensor, takeRows } from "../../src/tensor/tensor.ts";
import { randomDecoder } from "../../src/train/translator/initial-decoder.ts";

/** MiniLM was distilled from this model, and has its vocabulary. */
const ENCODER = "FacebookAI/xlm-roberta-base";
const DECODER = { d_model: 768, decoder_layers: 1 };

const piecesOf = (tokenizer: string): string[] => JSON.parse(tokenizer).model.vocab.map(([piece]: [string]) => piece);

export async function newTeacher(student: TranslationModel, random: Random): Promise<TranslationModel> {
  const pretrained = await readPretrainedEncoder(ENCODER);
  const decoder = { ...student.config.decoder, ...DECODER };
  const tensors = new Map([...pretrained.tensors, ...randomDecoder(decoder, random)]);

  const ids = new Map(piecesOf(pretrained.tokenizer).map((piece, id) => [piece, id]));
  const kept = piecesOf(student.sourceTokenizer).map((piece) => ids.get(piece) as number);
  tensors.set(SOURCE_EMBEDDINGS, takeRows(tensors.get(SOURCE_EMBEDDINGS) as Tensor, kept));
  const encoder = { ...pretrained.config, vocab_size: kept.length };
  return { ...student, config: { ...student.config, encoder, decoder }, tensors };
}
