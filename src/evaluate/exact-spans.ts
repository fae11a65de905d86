// Exact-span accuracy (Miyazaki et al., section 5.2): the share of labelled names whose span the aligner finds in the
// reference, to the letter. The aligner is never told a label's English.
import type { Pair } from "../io/read-pairs.ts";
import { fold } from "../japanese/fold.ts";
import { withoutOverlaps } from "../japanese/span.ts";
import type { Aligner } from "../models/aligner.ts";
import { type AlignOptions, alignNames } from "../names/align.ts";
import { nameSpans } from "../names/find-fixed-spans.ts";
import { isPersonal } from "../names/name-class.ts";
import type { NameTable } from "../names/name-table.ts";
import { renderSpan } from "../names/render.ts";

export interface ExactSpanOptions extends AlignOptions {
  /** Gives each name koyu's own spellings to go by, as in repairing without a glossary. */
  readonly table?: NameTable;
}

const MOST_SPELLINGS = 5;

function ownSpellings(table: NameTable, surface: string, label = "other"): string[] {
  const parts = renderSpan(table, surface, isPersonal(label) ? "person" : label);
  if (parts.length === 1) return parts[0].spellings.slice(0, MOST_SPELLINGS).map(({ text }) => text);
  return parts.length > 0 ? [parts.map(({ spellings }) => spellings[0].text).join(" ")] : [];
}

/** For each pair and each of its labelled names, the words of the reference that its surest mention is aligned with. */
export async function alignLabels(
  aligner: Aligner,
  pairs: readonly Pair[],
  { table, ...options }: ExactSpanOptions,
): Promise<(string | undefined)[][]> {
  const requests = pairs.map(({ ja, en, names }) => {
    const source = fold(ja);
    const mentions = withoutOverlaps(nameSpans(source, names), source.length).map(({ start, end }) => {
      const surface = source.slice(start, end);
      const label = names.find((name) => fold(name.ja) === surface);
      return { start, end, label, spellings: table && ownSpellings(table, surface, label?.class) };
    });
    return { source, names: mentions, target: en };
  });
  const aligned = await alignNames(aligner, requests, options);
  return pairs.map(({ en, names }, index) =>
    names.map((name) => {
      const spans = aligned[index].flatMap((span, at) =>
        span && requests[index].names[at].label === name ? [span] : [],
      );
      const [surest] = spans.sort((a, b) => b.confidence - a.confidence);
      return surest && en.slice(surest.start, surest.end);
    }),
  );
}

/** For each pair, how many of its names are aligned exactly, and how many it has. */
export function exactSpanCounts(pairs: readonly Pair[], aligned: readonly (string | undefined)[][]): number[][] {
  return pairs.map(({ names }, index) => [
    names.filter(({ en }, at) => aligned[index][at] === en).length,
    names.length,
  ]);
}
