// A tokenised pair, and what the decoder reads and must answer for it.
import type { MarkedSource } from "../../models/source-tokenizer.ts";
import { END, PAD, START, UNKNOWN } from "../../models/special-tokens.ts";

export interface Example {
  readonly source: MarkedSource;
  /** Without the start and end tokens. */
  readonly target: readonly number[];
  /** To learn pointing instead of translating: for each piece of the target, its name's slot token, or PAD. */
  readonly pointed?: readonly number[];
}

export const labelCount = ({ target, pointed }: Example): number => target.length + (pointed ? 2 : 1);

export function decoderSide({ target, pointed }: Example): { inputs: number[]; labels: number[] } {
  return pointed
    ? { inputs: [UNKNOWN, ...target, END], labels: [PAD, ...pointed, PAD] }
    : { inputs: [START, ...target], labels: [...target, END] };
}
