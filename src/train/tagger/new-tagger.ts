// Builds an untrained tagger.
import { UsageError } from "../../errors.ts";
import { locateTranslationModel, readModel } from "../../models/model-folder.ts";
import { type PretrainedEncoder, readPretrainedEncoder } from "../../models/pretrained-encoder.ts";
import { TAGGER_FORMAT_VERSION, type TaggerConfig } from "../../models/tagger/config.ts";
import { fingerprint, lowestLayers } from "../../models/tagger/shared-layers.ts";
import type { Tagger } from "../../models/tagger/tagger-folder.ts";
import { FEATURE_COUNT, FEATURE_EMBEDDINGS, TRANSITIONS, taggerLayers } from "../../models/tagger/tagger-model.ts";
import { tagCount } from "../../models/tagger/tags.ts";
import { Random } from "../../tensor/random.ts";
import { floats } from "../../tensor/tensor.ts";
import type { TaggerTraining } from "../config.ts";
import { randomLayers, uniform } from "../initial-weights.ts";
import { STREAMS } from "../streams.ts";

/** To share layers, the encoder is a translator's, by default the bundled one's. */
async function encoderOf({
  encoder,
  encoderLayers,
  sharedLayers,
}: TaggerTraining["model"]): Promise<PretrainedEncoder | undefined> {
  if (!sharedLayers) return encoder === undefined ? undefined : readPretrainedEncoder(encoder, encoderLayers);
  const { config, tensors, sourceTokenizer } = await readModel(await locateTranslationModel(encoder), "float32");
  const layers = encoderLayers ?? config.encoder.num_hidden_layers;
  if (sharedLayers > layers || layers > config.encoder.num_hidden_layers)
    throw new UsageError(`the translator's encoder has ${config.encoder.num_hidden_layers} layers`);
  return {
    config: { ...config.encoder, num_hidden_layers: layers },
    tensors: lowestLayers(tensors, layers),
    tokenizer: sourceTokenizer,
  };
}

/** It holds any shared layers and their tokenizer too, which a saved one does not. */
export async function newTagger({ model, seed }: TaggerTraining, classes: string[]): Promise<Tagger> {
  const encoder = await encoderOf(model);
  const { width, context, crf, dictionary, sharedLayers: layers } = model;
  const shared =
    encoder && layers ? { layers, fingerprint: fingerprint(encoder.tokenizer, encoder.tensors, layers) } : undefined;
  const config: TaggerConfig = {
    koyu_tagger_version: TAGGER_FORMAT_VERSION,
    classes,
    width,
    context,
    crf,
    dictionary,
    encoder: encoder?.config,
    shared,
  };
  const random = new Random(seed, STREAMS.weights);
  const tensors = new Map([...(encoder?.tensors ?? []), ...randomLayers(taggerLayers(config), random)]);
  tensors.set(FEATURE_EMBEDDINGS, uniform([FEATURE_COUNT, width], encoder ? 0.05 : 0.5, random));
  tensors.set(TRANSITIONS, floats([tagCount(classes), tagCount(classes)]));
  return { config, tensors, tokenizer: encoder?.tokenizer };
}
