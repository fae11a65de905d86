// Builds an untrained translator around a pretrained or a new encoder, with vocabularies fitted to the corpora.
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
import type { NewModelConfig, TranslatorTraining } from "../config.ts";
import { epochItems } from "../corpus-mix.ts";
import { STREAMS } from "../streams.ts";
import { type Corpora, trainingText } from "./batches.ts";
import { learnGlossTokenizer } from "./gloss-vocabulary.ts";
import { inheritEmbeddings, randomDecoder } from "./initial-decoder.ts";
import { newEncoder } from "./new-encoder.ts";
import { pruneEncoder } from "./prune-encoder.ts";
import { learnTargetTokenizer } from "./target-vocabulary.ts";

const TARGET_POSITION_COUNT = 256;
const VOCABULARY_SAMPLE = 500_000;
const LEAST_GLOSS_COUNT = 3;
const NEW_SOURCE_VOCABULARY = 8000;

export async function newModel(
  shape: NewModelConfig,
  corpora: Corpora,
  seed: number,
  target: TranslatorTraining["target"] = "english",
): Promise<Omit<TranslationModel, "shortlist">> {
  const pairs = corpora.flatMap(({ items }) => items.map(({ pair }) => pair));
  const sources = (): string[] => pairs.map(({ ja }) => fold(ja));
  const isPretrained = typeof shape.encoder === "string";
  const whole =
    typeof shape.encoder === "string"
      ? await readPretrainedEncoder(shape.encoder, shape.encoderLayers)
      : await newEncoder(
          shape.encoder,
          sources(),
          shape.sourceVocabulary ?? NEW_SOURCE_VOCABULARY,
          new Random(seed, STREAMS.weights, 1),
        );
  const width = whole.config.hidden_size;
  if (width % shape.decoderHeads !== 0) throw new UsageError(`decoderHeads must divide the encoder's width, ${width}`);

  const random = new Random(seed, STREAMS.vocabulary);
  const sample = epochItems(corpora, seed, 0)
    .filter(({ point }) => !point)
    .slice(0, VOCABULARY_SAMPLE);
  const targets = sample.map((pair) => trainingText(pair, random).target);
  const targetTokenizer =
    target === "gloss"
      ? learnGlossTokenizer(
          pairs.map(({ en }) => en),
          shape.leastGlossCount ?? LEAST_GLOSS_COUNT,
        )
      : await learnTargetTokenizer(targets, shape.targetVocabulary);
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
  // Glosses are often written in capitals, which an encoder has seldom read.
  const spellings = target === "gloss" ? pieces.map((piece) => piece.toLowerCase()) : pieces;
  if (isPretrained) await inheritEmbeddings(decoderTensors.get(TARGET_EMBEDDINGS) as Tensor, spellings, whole);

  const encoder =
    isPretrained && shape.sourceVocabulary ? await pruneEncoder(whole, sources(), shape.sourceVocabulary) : whole;
  return {
    config: modelConfigSchema.parse({ koyu_format_version: MODEL_FORMAT_VERSION, encoder: encoder.config, decoder }),
    tensors: new Map([...encoder.tensors, ...decoderTensors]),
    sourceTokenizer: encoder.tokenizer,
    targetTokenizer,
  };
}
