// Ranges of a text.

/** [start, end), in UTF-16 units unless said otherwise. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

const byStart = (a: Span, b: Span): number => a.start - b.start;

export const longestFirst = (a: Span, b: Span): number => b.end - b.start - (a.end - a.start);

export const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

/** Keeps each span that overlaps no earlier one of the list, and puts them in the text's order. */
export function withoutOverlaps<S extends Span>(preferredFirst: readonly S[], textLength: number): S[] {
  const taken = new Uint8Array(textLength);
  const kept = preferredFirst.filter(({ start, end }) => {
    const free = !taken.subarray(start, end).includes(1);
    if (free) taken.fill(1, start, end);
    return free;
  });
  return kept.sort(byStart);
}

/** Replaces spans that don't overlap, and says where each replacement now stands, in the order given. */
export function replaceSpans<S extends Span>(
  text: string,
  spans: readonly S[],
  replacement: (span: S, index: number) => string,
): { text: string; spans: Span[] } {
  const moved: Span[] = [];
  let replaced = "";
  let copiedTo = 0;
  for (const [index, span] of [...spans.entries()].sort(([, a], [, b]) => byStart(a, b))) {
    const start = replaced.length + span.start - copiedTo;
    replaced += text.slice(copiedTo, span.start) + replacement(span, index);
    moved[index] = { start, end: replaced.length };
    copiedTo = span.end;
  }
  return { text: replaced + text.slice(copiedTo), spans: moved };
}
