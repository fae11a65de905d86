// Builds an untrained translator around a pretrained encoder, with vocabularies fitted to the corpora.
import { UsageError } from "../../errors.ts";
import { fold } from "../../japanese/fold.ts";
import type { DecoderConfig } from "../../models/config.ts";
import { MODEL_FORMAT_VERSION, modelConfigSchema } from "../../models/config.ts";
import { TARGET_EMBEDDINGS } from "../../models/decoder.ts";
import type { TranslationModel } from "../../models/model-folder.ts";
import { readPretrainedEncoder } from "../../models/pretrained-encoder.ts";
import { TargetTokenizer } from "../../models/target-tokenizer.ts";
import { Random } from "../../tensor/random.ts";
import type { Tensor } from "../../tensor/tensor.ts";
import type { NewModelConfig } from "../config.ts";
import { epochItems } from "../corpus-mix.ts";
import { STREAMS } from "../streams.ts";
import type { Corpora } from "./batches.ts";
import { inheritEmbeddings, randomDecoder } from "./initial-decoder.ts";
import { pruneEncoder } from "./prune-encoder.ts";
import { slotPair } from "./slot-pair.ts";
import { learnTargetTokenizer } from "./target-vocabulary.ts";

const TARGET_POSITION_COUNT = 256;
const VOCABULARY_SAMPLE = 500_000;

export async function newModel(
  shape: NewModelConfig,
  corpora: Corpora,
  seed: number,
): Promise<Omit<TranslationModel, "shortlist">> {
  const pretrained = await readPretrainedEncoder(shape.encoder, shape.encoderLayers);
  const width = pretrained.config.hidden_size;
  if (width % shape.decoderHeads !== 0) throw new UsageError(`decoderHeads must divide the encoder's width, ${width}`);

  const random = new Random(seed, STREAMS.vocabulary);
  const sample = epochItems(corpora, seed, 0).slice(0, VOCABULARY_SAMPLE);
  const targets = sample.map(({ pair, slotRate }) => slotPair(pair, slotRate, random).target);
  const targetTokenizer = await learnTargetTokenizer(targets, shape.targetVocabulary);
  const { pieces } = new TargetTokenizer(targetTokenizer);

  const decoder: DecoderConfig = {
    model_type: "pegasus",
    vocab_size: pieces.length,
    d_model: width,
    decoder_layers: shape.decoderLayers,
    decoder_attention_heads: shape.decoderHeads,
    decoder_ffn_dim: shape.decoderFeedForward,
    max_position_embeddings: TARGET_POSITION_COUNT,
    activation_function: "relu",
    scale_embedding: true,
    tie_word_embeddings: true,
    is_decoder: true,
    add_cross_attention: true,
  };
  const decoderTensors = randomDecoder(decoder, new Random(seed, STREAMS.weights));
  await inheritEmbeddings(decoderTensors.get(TARGET_EMBEDDINGS) as Tensor, pieces, pretrained);

  const sources = (): string[] => corpora.flatMap(({ items }) => items.map(({ pair }) => fold(pair.ja)));
  const encoder = shape.sourceVocabulary
    ? await pruneEncoder(pretrained, sources(), shape.sourceVocabulary)
    : pretrained;
  return {
    config: modelConfigSchema.parse({ koyu_format_version: MODEL_FORMAT_VERSION, encoder: encoder.config, decoder }),
    tensors: new Map([...encoder.tensors, ...decoderTensors]),
    sourceTokenizer: encoder.tokenizer,
    targetTokenizer,
  };
}
