// What the kinds of context layer have in common. A batch's characters lie end to end in one matrix, [1 + characters, width],
// whose row 0 stands for everything outside a sentence.
import type { Value } from "../../tensor/graph.ts";
import type { Feeds } from "../../tensor/session.ts";
import type { Weights } from "../weights.ts";

export interface Rows {
  readonly start: number;
  readonly length: number;
}

export interface Context {
  /** The shape of each layer's weight. */
  layers(width: number): Record<string, readonly number[]>;
  feeds(sentences: readonly Rows[], rowCount: number, width: number): Feeds;
  apply(weights: Weights, x: Value): Value;
}
