// The other ways in which people write the same foreign sounds.

// biome-ignore format: a table
const EQUIVALENTS: readonly (readonly [string, string])[] = [
  ["ヴァ", "バ"], ["ヴィ", "ビ"], ["ヴェ", "ベ"], ["ヴォ", "ボ"], ["ヴ", "ブ"], ["ウィ", "ウイ"], ["ウェ", "ウエ"], ["ウォ", "ウオ"],
  ["ティ", "チ"], ["ディ", "ジ"], ["ッチ", "チ"], ["ヤ", "ア"], ["ズ", "ス"], ["ー", "イ"], ["ー", "ウ"], ["ー", ""], ["ッ", ""],
];

/** Those that differ in one place. */
export function katakanaVariants(word: string): string[] {
  const swaps = EQUIVALENTS.flatMap(([a, b]) =>
    b
      ? [
          [a, b],
          [b, a],
        ]
      : [[a, b]],
  );
  const swapped = swaps.flatMap(([from, to]) =>
    Array.from(
      word.matchAll(new RegExp(from, "g")),
      ({ index }) => word.slice(0, index) + to + word.slice(index + from.length),
    ),
  );
  return [...swapped, ...Array.from(word, (_, at) => `${word.slice(0, at + 1)}ー${word.slice(at + 1)}`)];
}
