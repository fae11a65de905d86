// What translating a line gives, and what `--json` prints.
import type { Span } from "../japanese/span.ts";
import type { Judgement } from "../names/judge-rendering.ts";
import type { PlacementMethod } from "../names/place.ts";

/** [start, end), in UTF-16 units. */
export type Offsets = readonly [start: number, end: number];

export const toSpan = ([start, end]: Offsets): Span => ({ start, end });

export interface SourceName {
  /** As the text wrote it. */
  readonly source: string;
  readonly sourceSpan: Offsets;
  readonly target: string;
  readonly class: string;
  readonly origin: "glossary" | "dictionary" | "reading";
}

export interface FoundName extends SourceName {
  /** Other spellings that the name may have, the likeliest first. */
  readonly alternatives: readonly string[];
}

export interface LineNames {
  readonly source: string;
  readonly names: readonly FoundName[];
}

export interface TranslatedName extends SourceName {
  /** Null if the name could not be placed. */
  readonly targetSpan: Offsets | null;
  readonly method: PlacementMethod;
}

export interface Translation {
  readonly source: string;
  readonly text: string;
  /** In the order of the source. */
  readonly names: readonly TranslatedName[];
}

/** A line, and anyone's translation of it. */
export interface LinePair {
  readonly source: string;
  readonly translation: string;
}

/** The words of a translation that most likely stand for a name. */
export interface Rendering {
  readonly text: string;
  readonly span: Offsets;
  /** From 0 to 1: that the name is just here, and that it is anywhere in the translation. */
  readonly confidence: number;
  readonly presence: number;
  readonly judgement: Judgement;
}

export interface LocatedName extends FoundName {
  readonly rendering?: Rendering;
}

export interface LocatedLine extends LinePair {
  readonly names: readonly LocatedName[];
}
