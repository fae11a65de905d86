// What translating a line gives, and what `--json` prints.
import type { NameClass } from "../names/classes.ts";
import type { PlacementMethod } from "./place.ts";

/** [start, end), in UTF-16 units. */
export type Offsets = readonly [start: number, end: number];

export interface TranslatedName {
  /** As the text wrote it. */
  readonly source: string;
  readonly sourceSpan: Offsets;
  readonly target: string;
  /** Null if the name could not be placed. */
  readonly targetSpan: Offsets | null;
  readonly class: NameClass;
  readonly origin: "glossary";
  readonly method: PlacementMethod;
}

export interface Translation {
  readonly source: string;
  readonly text: string;
  /** In the order of the source. */
  readonly names: readonly TranslatedName[];
}
