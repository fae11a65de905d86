// Finds what each name of a source became in a given translation: by its spelling where that is there, else by alignment.
import { mapInTurns } from "../io/map-in-turns.ts";
import { type Span, spanOf } from "../japanese/span.ts";
import type { Aligner } from "../models/aligner.ts";
import { type Alignment, alignNames } from "./align.ts";
import { findCode } from "./find-literals.ts";
import { findSpellings, type Occurrence } from "./find-spellings.ts";

export interface SoughtName extends Span {
  /** The likeliest first. */
  readonly spellings: readonly string[];
}

export interface RenderingRequest {
  /** Folded. */
  readonly source: string;
  readonly names: readonly SoughtName[];
  readonly target: string;
  /** Spans of the target that can't be part of a name. */
  readonly taken?: readonly Span[];
}

const CHARACTER_REFERENCE = /&#?\w{2,8};/g;

/** Mentions take their spelling's occurrences in order. If there are too few to go round, only a model can say whose they are. */
function bySpelling({ names, target }: RenderingRequest, taken: readonly Span[]): (Alignment | undefined)[] {
  const occurrences = findSpellings(
    target,
    names.flatMap(({ spellings }) => spellings),
  );
  const used = new Uint8Array(target.length);
  for (const { start, end } of taken) used.fill(1, start, end);
  const isFree = ({ start, end }: Span): boolean => !used.subarray(start, end).includes(1);
  const mentions = new Map<string, number[]>();
  for (const [index, { spellings }] of names.entries())
    mentions.get(spellings[0])?.push(index) ?? mentions.set(spellings[0], [index]);

  const found: (Alignment | undefined)[] = names.map(() => undefined);
  const settle = (indices: readonly number[], candidates: readonly Occurrence[]): void => {
    const chosen: Span[] = [];
    for (const span of candidates) {
      if (chosen.length === indices.length || !isFree(span)) continue;
      used.fill(1, span.start, span.end);
      chosen.push({ start: span.start, end: span.end });
    }
    if (chosen.length < indices.length) for (const { start, end } of chosen) used.fill(0, start, end);
    else
      for (const [at, span] of chosen.sort((a, b) => a.start - b.start).entries())
        found[indices[at]] = { ...span, confidence: 1, presence: 1 };
  };
  // Longer names choose first, and exact spellings before all others.
  const groups = [...mentions].sort(([a], [b]) => b.length - a.length);
  for (const [spelling, indices] of groups)
    settle(indices, occurrences.get(spelling)?.filter(({ exact }) => exact) ?? []);
  for (const [, indices] of groups.filter(([, [first]]) => !found[first]))
    settle(
      indices,
      names[indices[0]].spellings.flatMap((spelling) => occurrences.get(spelling) ?? []),
    );
  return found;
}

/** For each request, each name's span. None lies in a tag, a variable or an address. */
export async function findRenderings(
  aligner: Aligner,
  requests: readonly RenderingRequest[],
  signal?: AbortSignal,
): Promise<(Alignment | undefined)[][]> {
  const settled = await mapInTurns(requests, (request) => {
    const { names, target } = request;
    const references = Array.from(target.matchAll(CHARACTER_REFERENCE), spanOf);
    const taken = [...(request.taken ?? []), ...findCode(target)];
    const found = bySpelling(request, taken);
    const rest = names.filter((_, index) => !found[index]);
    return {
      found,
      rest: {
        ...request,
        names: rest,
        taken: [...taken, ...references, ...found.filter((span) => span !== undefined)],
      },
    };
  });
  const aligned = await alignNames(
    aligner,
    settled.map(({ rest }) => rest),
    { signal },
  );
  return settled.map(({ found }, index) => {
    const rest = aligned[index].values();
    return found.map((span) => span ?? rest.next().value);
  });
}
