// A pretrained encoder joined to a decoder (Miyazaki et al., section 3.1), with slots for spans of the source.
import type { Value } from "../tensor/graph.ts";
import { add, project, transpose } from "../tensor/ops.ts";
import { floats, ints, type Tensor } from "../tensor/tensor.ts";
import type { TranslatorConfig } from "./architecture.ts";
import type { KeyValues } from "./attention.ts";
import { type BertFeeds, bertFeeds } from "./bert.ts";
import { embedTokens, sourceKeyValues } from "./decoder.ts";
import type { MarkedSource } from "./source-tokenizer.ts";
import { SLOT_COUNT, slotId } from "./special-tokens.ts";
import type { Weights } from "./weights.ts";

export type SourceFeeds = BertFeeds & {
  /** [batch, length, slots]: 1 where a token lies in a slot's span. */
  readonly slotMarks: Tensor;
};

export function sourceFeeds(config: TranslatorConfig, sources: readonly MarkedSource[], length: number): SourceFeeds {
  const slotMarks = floats([sources.length, length, SLOT_COUNT]);
  for (const [row, { marks }] of sources.entries()) {
    for (const { slot, start, end } of marks) {
      for (let token = start; token < end; token++) slotMarks.data[(row * length + token) * SLOT_COUNT + slot] = 1;
    }
  }
  const rows = sources.map(({ ids }) => ids);
  return { ...bertFeeds(config.encoder, rows, length), slotMarks };
}

/**
 * What each decoder layer reads of the encoder's states and the input `slotMarks`. A span is marked by adding
 * the embedding of its slot's own target token, so slots need no weights that `transformers` does not know.
 */
export function markedKeyValues(weights: Weights, config: TranslatorConfig, states: Value): KeyValues[] {
  if (config.model_type === "marian") return sourceKeyValues(weights, config.decoder, states);
  const { graph } = weights;
  const slotIds = Int32Array.from({ length: SLOT_COUNT }, (_, slot) => slotId(slot));
  const slots = embedTokens(weights, config.decoder, graph.literal(ints([SLOT_COUNT], slotIds)));
  const marks = project(graph.input("slotMarks", "float32"), transpose(slots, [1, 0]));
  return sourceKeyValues(weights, config.decoder, add(states, marks));
}
