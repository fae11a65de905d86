// How often a given translation agrees with koyu about names. Where a good translation differs, the mistake is mostly
// koyu's, and where a poor one does, it is mostly the translation's. So its record decides the doubtful cases.
import type { LocatedLine, LocatedName } from "./translation.ts";

/** A translation is poor once more than this share of its names look wrong. */
const POOR = 0.2;

export class TrackRecord {
  // It starts as if one name in six had looked wrong, which lets a few lines speak without deciding all.
  #doubted = 1;
  #judged = 6;

  /** Adds the lines to the record, and then counts their suspect names as wrong if it is poor. */
  weigh(lines: readonly LocatedLine[]): LocatedLine[] {
    for (const { origin, rendering } of lines.flatMap(({ names }) => names)) {
      if (!rendering || rendering.judgement === "unknown") continue;
      // Even a good translation can't know a glossary's spellings, so only those that it has count.
      if (origin === "glossary" && rendering.judgement !== "right") continue;
      this.#judged++;
      if (rendering.judgement !== "right") this.#doubted++;
    }
    if (this.#doubted <= POOR * this.#judged) return [...lines];
    const decided = (name: LocatedName): LocatedName =>
      name.rendering?.judgement === "suspect"
        ? { ...name, rendering: { ...name.rendering, judgement: "wrong" } }
        : name;
    return lines.map((line) => ({ ...line, names: line.names.map(decided) }));
  }
}
