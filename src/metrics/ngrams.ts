// What BLEU and chrF share: counts of matching n-grams.

/** Python's idea of white space, which sacreBLEU splits on. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: Python counts these separators as white space
export const WHITE_SPACE = /[\p{White_Space}\x1c-\x1f]+/gu;

export interface NgramCounts {
  readonly hypothesis: number;
  readonly reference: number;
  readonly matching: number;
}

export function countNgrams(hypothesis: readonly string[], reference: readonly string[], order: number): NgramCounts {
  const ngrams = (units: readonly string[]): string[] =>
    units.slice(order - 1).map((_, start) => units.slice(start, start + order).join(" "));
  const [proposed, expected] = [ngrams(hypothesis), ngrams(reference)];
  const unused = new Map<string, number>();
  for (const ngram of expected) unused.set(ngram, (unused.get(ngram) ?? 0) + 1);
  let matching = 0;
  for (const ngram of proposed) {
    const left = unused.get(ngram);
    if (!left) continue;
    unused.set(ngram, left - 1);
    matching++;
  }
  return { hypothesis: proposed.length, reference: expected.length, matching };
}
