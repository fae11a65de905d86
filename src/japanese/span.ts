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

/** How many of `sorted` come before the first that `isPast`. */
export function countBefore<Item>(sorted: readonly Item[], isPast: (item: Item) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isPast(sorted[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Where `span` stands once each of `from`, which is in order, has been replaced and become the same one of `to`. */
export function carrySpan({ start, end }: Span, from: readonly Span[], to: readonly Span[]): Span {
  const carry = (offset: number): number => {
    const last = countBefore(from, (replaced) => replaced.end > offset) - 1;
    return last < 0 ? offset : offset + to[last].end - from[last].end;
  };
  return { start: carry(start), end: carry(end - 1) + 1 };
}

export const contains = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

export const hull = (a: Span, b: Span): Span => ({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) });

export const shifted = <S extends Span>(span: S, by: number): S => ({
  ...span,
  start: span.start + by,
  end: span.end + by,
});

/** Without the white space at its ends. */
export function trimmed(text: string, { start, end }: Span): Span {
  while (start < end && /\s/.test(text[start])) start++;
  while (start < end && /\s/.test(text[end - 1])) end--;
  return { start, end };
}
