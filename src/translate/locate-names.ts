// The pipeline's other end, for a line that someone else translated: what each of its names became there.
import { mapInTurns } from "../io/map-in-turns.ts";
import type { Aligner } from "../models/aligner.ts";
import { isName } from "../names/fixed-span.ts";
import { acceptedSpellings, judgeRendering } from "../names/judge-rendering.ts";
import type { NameTable } from "../names/name-table.ts";
import { findRenderings } from "../names/renderings.ts";
import { listNames } from "./assemble-line.ts";
import type { PreparedLine } from "./prepare-line.ts";
import type { LocatedLine } from "./translation.ts";

export async function locateNames(
  lines: readonly PreparedLine[],
  translations: readonly string[],
  { aligner, table }: { readonly aligner: Aligner; readonly table: NameTable },
  signal?: AbortSignal,
): Promise<LocatedLine[]> {
  const requests = await mapInTurns([...lines.entries()], ([index, { folded, parts }]) => ({
    source: folded.text,
    target: translations[index].toWellFormed(),
    names: parts.flatMap(({ text, offset, spans }) =>
      spans.filter(isName).map((name) => {
        const surface = text.slice(name.start, name.start + name.length);
        // A name that was left in Japanese is found by that spelling.
        const spellings = [...acceptedSpellings(surface, name), surface];
        return { start: offset + name.start, end: offset + name.end, spellings, surface, name };
      }),
    ),
  }));
  const renderings = await findRenderings(aligner, requests, signal);
  return mapInTurns([...lines.entries()], ([index, line]) => {
    const translation = translations[index];
    const names = listNames(line).names.map((found, at) => {
      const [span, { surface, name }] = [renderings[index][at], requests[index].names[at]];
      if (!span) return found;
      const { start, end, confidence, presence } = span;
      const text = translation.slice(start, end);
      const judgement = judgeRendering(table, surface, name, text);
      return { ...found, rendering: { text, span: [start, end] as const, confidence, presence, judgement } };
    });
    return { source: line.source, translation, names };
  });
}
