// The share of a test set's names whose English form is in the output as whole words, in any romanisation style.
import { romanizationKey } from "../japanese/romanization-key.ts";
import type { Metric } from "./metric.ts";

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

export function holdsName(text: string, name: string): boolean {
  const key = romanizationKey(name);
  if (key === "") return text.includes(name);
  const words = wordsOf(text);
  return words.some((_, first) => {
    // Spaces and hyphens don't count, so the name may run over any number of words.
    for (let last = first; last < Math.min(words.length, first + name.length); last++) {
      const run = words.slice(first, last + 1);
      if (romanizationKey(run.join("")) === key) return true;
    }
    return false;
  });
}

export const nameAccuracy: Metric = {
  signature: "case:no|diacritics:no|space:no|style:any",
  statistics: (hypothesis, { names }) => [names.filter(({ en }) => holdsName(hypothesis, en)).length, names.length],
  score: ([found, total]) => (total > 0 ? (100 * found) / total : 0),
};
