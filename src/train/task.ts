// What the training loop and its threads need to know of a kind of model.
import type { Value } from "../tensor/graph.ts";
import type { Random } from "../tensor/random.ts";
import type { Tensors } from "../tensor/safetensors.ts";
import type { Feeds } from "../tensor/session.ts";

export interface Position {
  readonly epoch: number;
  readonly pool: number;
  readonly batch: number;
}

export interface Task<Example> {
  /** The config.json of the model. */
  readonly modelConfig: object;
  /** All of its weights, in float32. */
  readonly tensors: Tensors;
  readonly steps: number;
  /** How many steps lie between evaluations, if the config does not say. */
  readonly evaluateEvery?: number;
  /** What `score` measures. */
  readonly metric: string;
  /** The most elements that one layer's output holds in a batch. */
  readonly largestActivation: number;
  isTrainable(name: string): boolean;
  /** Each batch comes with the position of the one after it. */
  batches(from: Position): AsyncGenerator<{ examples: Example[]; next: Position }, never>;
  labelCount(examples: readonly Example[]): number;
  save(folder: string, tensors: Tensors): Promise<void>;
  /** On the dev set. */
  score(folder: string, threads: number): Promise<number>;
}

export interface Objective<Example> {
  readonly loss: Value;
  /**
   * The loss's inputs, with each label counting `labelWeight`. `given` holds the weights and the dropout noise. An objective
   * that works out its loss outside the graph gives the value too.
   */
  feeds(
    examples: readonly Example[],
    labelWeight: number,
    random: Random,
    given: Feeds,
  ): Promise<{ feeds: Feeds; loss?: number }>;
}
