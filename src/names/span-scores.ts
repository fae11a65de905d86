// What the two ways of aligning a name have in common.
import type { Span } from "../japanese/span.ts";

/** A sentence pair that a model can read at once. */
export interface SpanQuestion {
  readonly source: string;
  readonly target: string;
  /** Spans of the source. */
  readonly names: readonly Span[];
  /** Spans of the target. */
  readonly candidates: readonly Span[];
  /** For each name, how much each candidate looks like it, from 0 to 1. */
  readonly likeness: readonly (readonly number[])[];
}

/** For one name: each candidate's log-odds against the translation not holding the name at all. */
export type SpanScores = readonly number[];

/** The names that are written as `name` is, with itself. */
export function mentionsOf({ source, names }: SpanQuestion, name: number): number[] {
  const written = names.map(({ start, end }) => source.slice(start, end));
  return [...names.keys()].filter((other) => written[other] === written[name]);
}
