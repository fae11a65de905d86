// Cuts a multilingual encoder's vocabulary down to the pieces that a corpus uses, which is most of its size.
import { UsageError } from "../../errors.ts";
import { SOURCE_EMBEDDINGS } from "../../models/bert.ts";
import type { PretrainedEncoder } from "../../models/pretrained-encoder.ts";
import { SourceTokenizer } from "../../models/source-tokenizer.ts";
import { type Tensor, takeRows } from "../../tensor/tensor.ts";

interface TokenizerFile {
  readonly added_tokens: readonly { readonly id: number; readonly content: string }[];
  readonly model: { readonly type?: string; readonly unk_id: number; readonly vocab: readonly [string, number][] };
}

const CHUNK = 50_000;
/** Any text can be spelt with these, so they stay whether the corpus has them or not. */
const SINGLE_CHARACTER = /^▁?[ -~\p{scx=Hira}\p{scx=Kana}]?$/u;

export async function pruneEncoder(
  encoder: PretrainedEncoder,
  texts: readonly string[],
  size: number,
): Promise<PretrainedEncoder> {
  const file: TokenizerFile = JSON.parse(encoder.tokenizer);
  const { type, vocab } = file.model;
  // XLM-R's file is from before the type was written down. Only a unigram model has a list for its vocabulary.
  if (!Array.isArray(vocab))
    throw new UsageError(`sourceVocabulary needs a SentencePiece encoder, and this one uses ${type ?? "another kind"}`);

  const counts = new Float64Array(vocab.length);
  const tokenizer = new SourceTokenizer(encoder.tokenizer);
  for (let start = 0; start < texts.length; start += CHUNK) {
    const chunk = texts.slice(start, start + CHUNK).map((text) => ({ text, slots: [] }));
    for (const { ids } of await tokenizer.encode(chunk)) for (const id of ids) counts[id]++;
  }
  // The leading special tokens keep their ids, which the post-processor and the model's config refer to.
  const special = file.added_tokens.filter(({ id }, index) => id === index);
  const characters = new Set<string>();
  for (const text of texts) for (const character of text) characters.add(character);
  for (const [id, [piece]] of vocab.entries()) {
    if (id < special.length || SINGLE_CHARACTER.test(piece) || characters.has(piece)) counts[id] = Number.MAX_VALUE;
  }
  const used = [...counts.keys()].filter((id) => counts[id] > 0);
  const kept = used
    .sort((a, b) => counts[b] - counts[a])
    .slice(0, size)
    .sort((a, b) => a - b);

  const model = { ...file.model, vocab: kept.map((id) => vocab[id]) };
  const embeddings = takeRows(encoder.tensors.get(SOURCE_EMBEDDINGS) as Tensor, kept);
  return {
    config: { ...encoder.config, vocab_size: kept.length },
    tensors: new Map(encoder.tensors).set(SOURCE_EMBEDDINGS, embeddings),
    tokenizer: JSON.stringify({ ...file, truncation: null, padding: null, added_tokens: special, model }),
  };
}
