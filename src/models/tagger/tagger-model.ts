// A name tagger: each character's features, plus its token's state if there is an encoder, then a context layer, then tag scores.
import type { Value } from "../../tensor/graph.ts";
import { add, asMatrix, gatherRows, multiply, sumOver } from "../../tensor/ops.ts";
import type { Feeds } from "../../tensor/session.ts";
import { floats, ints } from "../../tensor/tensor.ts";
import { bertEmbeddings, bertFeeds, bertLayers, type EncoderStates } from "../bert.ts";
import type { SourceTokenizer } from "../source-tokenizer.ts";
import type { Weights } from "../weights.ts";
import { bilstm } from "./bilstm.ts";
import type { TaggerConfig } from "./config.ts";
import type { Context, Rows } from "./context.ts";
import { convolution } from "./convolution.ts";
import { grn } from "./grn.ts";
import { tagCount } from "./tags.ts";

export const TRANSITIONS = "transitions";
export const FEATURE_EMBEDDINGS = "features.weight";
/** Feature ids are below this. The last few are the model's own. */
export const FEATURE_COUNT = 4608;
const TOKEN_PLACE = FEATURE_COUNT - 4;

const CONTEXT_LAYERS: Record<TaggerConfig["context"], Context> = {
  none: { layers: () => ({}), feeds: () => ({}), apply: (_, x) => x },
  convolution,
  bilstm,
  grn,
};

export interface TaggerInput {
  /** [UTF-16 units, features of a unit] */
  readonly features: Uint16Array;
  readonly length: number;
  /** Empty without an encoder. */
  readonly ids: readonly number[];
  readonly tokenOfUnit: Int32Array;
}

/** The shape of each layer's weight, apart from the encoder's. */
export function taggerLayers({ width, context, encoder, classes }: TaggerConfig): Record<string, readonly number[]> {
  return {
    ...(encoder && { tokens: [width, encoder.hidden_size] }),
    ...CONTEXT_LAYERS[context].layers(width),
    tags: [tagCount(classes), width],
  };
}

/** The feeds, and where each sentence's characters are among the rows of the result. */
export function taggerFeeds(
  config: TaggerConfig,
  inputs: readonly TaggerInput[],
  sourceLength: number,
): { feeds: Feeds; sentences: Rows[] } {
  let rowCount = 1;
  const sentences = inputs.map(({ length }) => {
    rowCount += length;
    return { start: rowCount - length, length };
  });
  const given = inputs[0].features.length / inputs[0].length;
  const [features, tokenRows] = [ints([rowCount, given + 1]), ints([rowCount])];
  for (const [index, { features: own, tokenOfUnit, length }] of inputs.entries()) {
    for (let unit = 0, row = sentences[index].start; unit < length; unit++, row++) {
      const token = tokenOfUnit[unit] ?? 0;
      tokenRows.data[row] = index * sourceLength + token;
      for (let at = 0; at < given; at++) features.data[row * (given + 1) + at] = own[unit * given + at];
      features.data[row * (given + 1) + given] =
        TOKEN_PLACE + +(tokenOfUnit[unit - 1] === token) + 2 * +(tokenOfUnit[unit + 1] === token);
    }
  }
  const isInside = floats([rowCount, 1], new Float32Array(rowCount).fill(1, 1));
  const encoderFeeds =
    config.encoder &&
    bertFeeds(
      config.encoder,
      inputs.map(({ ids }) => ids),
      sourceLength,
    );
  return {
    sentences,
    feeds: {
      ...encoderFeeds,
      ...CONTEXT_LAYERS[config.context].feeds(sentences, rowCount, config.width),
      features,
      tokenRows,
      isInside,
    },
  };
}

/** [1 + characters, tags]. `branch` is the output of the shared layers, where a translator has already run them. */
export function tagScores(weights: Weights, config: TaggerConfig, branch?: EncoderStates): Value {
  const { graph } = weights;
  let x = sumOver(weights.rows(FEATURE_EMBEDDINGS, graph.input("features", "int32")), 1);
  if (config.encoder) {
    const first = branch ? config.shared?.layers : 0;
    const { states } = bertLayers(weights, config.encoder, branch ?? bertEmbeddings(weights, config.encoder), first);
    const tokens = gatherRows(
      asMatrix(weights.dense(weights.dropout(states), "tokens")),
      graph.input("tokenRows", "int32"),
    );
    // Row 0 must not depend on which sentence happens to be first in the batch.
    x = add(x, multiply(tokens, graph.input("isInside", "float32")));
  }
  return weights.dense(weights.dropout(CONTEXT_LAYERS[config.context].apply(weights, weights.dropout(x))), "tags");
}

export interface TaggerText {
  readonly text: string;
  readonly features: Uint16Array;
}

/** `tokenizer` is the encoder's, if there is one. */
export async function taggerInputs(
  tokenizer: SourceTokenizer | undefined,
  texts: readonly TaggerText[],
): Promise<TaggerInput[]> {
  const encoded = await tokenizer?.encodeAligned(texts.map(({ text }) => text));
  return texts.map(({ text, features }, index) => ({
    features,
    length: text.length,
    ...(encoded?.[index] ?? { ids: [], tokenOfUnit: new Int32Array() }),
  }));
}
