// Cuts one side of a translated line at its names.
import type { TranslatedName, Translation } from "../../translate/translation.ts";

export type Side = "source" | "target";

export interface Piece<Name> {
  readonly text: string;
  readonly name?: Name;
}

/** The pieces join up to that side's text, whatever the spans are. */
export function piecesOf<Name extends TranslatedName>(
  line: Omit<Translation, "names"> & { readonly names: readonly Name[] },
  side: Side,
): Piece<Name>[] {
  const text = side === "source" ? line.source : line.text;
  const placed = line.names.flatMap((name) => {
    const span = name[`${side}Span`];
    return span ? [{ name, start: span[0], end: span[1] }] : [];
  });
  const pieces: Piece<Name>[] = [];
  let at = 0;
  for (const { name, start, end } of placed.sort((a, b) => a.start - b.start)) {
    if (start < at) continue;
    pieces.push({ text: text.slice(at, start) }, { text: text.slice(start, end), name });
    at = end;
  }
  return [...pieces, { text: text.slice(at) }].filter((piece) => piece.text);
}
