// What a translation model can say about a translation that it is given, whoever made it.
import type { Span } from "../japanese/span.ts";
import type { SourceText } from "./source-tokenizer.ts";
import { SLOT_COUNT } from "./special-tokens.ts";

export interface LikelihoodRequest {
  readonly source: string;
  /** They are scored together, and a prefix that several share is computed once. */
  readonly targets: readonly string[];
}

export interface PointRequest {
  /** With a slot on each name. */
  readonly source: SourceText;
  readonly target: string;
}

/** A piece belongs to no name, which is column 0, or to the name in slot i, which is column 1 + i. */
export const POINTER_COLUMNS = 1 + SLOT_COUNT;

export interface Pointing {
  /** The target's pieces, as far as the decoder has positions for them. */
  readonly pieces: readonly Span[];
  /** [pieces, POINTER_COLUMNS] */
  readonly logProbabilities: Float32Array;
}

export interface Aligner {
  /** For each target, the mean log-probability of its pieces and the end token: the logarithm of their geometric mean. */
  likelihoods(requests: readonly LikelihoodRequest[], signal?: AbortSignal): Promise<Float32Array[]>;
  /** Only a model that was trained to point at names has it. */
  readonly point?: (requests: readonly PointRequest[], signal?: AbortSignal) => Promise<Pointing[]>;
}
