// Finds which columns of a glossary table hold what, from its header or else from its contents.
import { fold } from "../japanese/fold.ts";
import { hasJapanese } from "../japanese/script.ts";

export interface Row {
  readonly line: number;
  /** Not trimmed. */
  readonly cells: readonly string[];
}

export interface Columns {
  readonly source: number;
  /** Negative if the header lacks it. */
  readonly target: number;
  readonly class?: number;
  /** The index of the first row of entries, which is 0 if there is no header. */
  readonly firstEntry: number;
  /** How many columns the header has. */
  readonly count?: number;
  /** The two that give each row's languages, in DeepL's layout. */
  readonly languages?: readonly number[];
  /** Google's layout has a column for each of many languages, and a row may leave some out. */
  readonly isMultilingual?: boolean;
}

const HEADERS = {
  source:
    /^(?:ja|jp|jpn|ja ?jp|japanese|source|src|term|original|日本語|和文|原文|原語|用語|和名|名前|名称|表記)(?: ?(?:term|text|name|名|表記))?$/,
  target:
    /^(?:en|eng|en ?(?:us|gb)|english|target|tgt|translation|英語|英文|英訳|訳|訳語|訳文|翻訳|英名)(?: ?(?:term|text|name|名|表記))?$/,
  class: /^(?:class|type|category|kind|クラス|分類|種類|種別|区分|カテゴリー?)$/,
};

/** Other headers that may stand before those of the languages. */
const NOT_A_TERM = /^(?:|id|key|no\.?|pos|description|notes?|comments?|class|type|番号|備考|メモ|分類|種類|種別|読み)$/;

/** How far down a header may stand, under titles and notes. */
const SAMPLE = 30;

const plain = (cell: string): string =>
  fold(cell)
    .toLowerCase()
    .replace(/\(.*\)|^#/, "")
    .replace(/[\s_-]+/g, " ")
    .trim();

/** Which of `names` is the source, the target and the class. Each is negative if none is. */
export const findHeaders = (names: readonly string[]): number[] =>
  Object.values(HEADERS).map((header) => names.findIndex((name) => header.test(plain(name))));

const isLanguage = (cell = ""): boolean => /^(?!id|no)[a-z]{2}(?:-[a-z]{2,4})?$/i.test(cell.trim());

const isTerm = (cell: string): boolean => !isLanguage(cell) && !NOT_A_TERM.test(plain(cell));

export function findColumns(rows: readonly Row[]): Columns {
  const sample = rows.slice(0, SAMPLE);
  for (const [index, { cells }] of sample.entries()) {
    const [named, target, kind] = findHeaders(cells);
    // The Japanese column may have any header, such as キャラ名, if it is in the language of the translation's.
    const isSource = (cell: string, column: number): boolean =>
      column !== target &&
      column !== kind &&
      hasJapanese(cell) === hasJapanese(cells[target]) &&
      hasJapanese(sample[index + 1]?.cells[column] ?? "");
    const source = named < 0 && target >= 0 ? cells.findIndex(isSource) : named;
    // Such a row has ja and en in it, but is no header.
    if (cells.length === 4 && [2, 3].every((at) => isLanguage(cells[at])) && cells.slice(0, 2).some(isTerm))
      return { source: 0, target: 1, languages: [2, 3], firstEntry: index };
    if (source >= 0 && (target >= 0 || (kind >= 0 && cells.length === 2))) {
      const isMultilingual = cells.filter(isLanguage).length > 2;
      const columns = { source, target, class: kind < 0 ? undefined : kind };
      return { ...columns, firstEntry: index + 1, count: cells.length, isMultilingual };
    }
    // A header stands above all entries. Further down, 用語 and "translation" would be one.
    const filled = cells.filter((cell) => cell.trim());
    if (
      filled.length > 1 &&
      hasJapanese(filled[0]) &&
      !hasJapanese(filled[1]) &&
      !/^[#\d]/.test(filled[0]) &&
      !/^\s*\d/.test(filled[1])
    )
      break;
  }
  const count = (column: number, holds: (cell: string) => boolean): number =>
    sample.filter(({ cells }) => holds(cells[column] ?? "")).length;
  // Row numbers and empty margins are not terms.
  const worded = [0, 1, 2, 3, 4, 5].filter((column) => count(column, (cell) => /[^\d\s]/.test(cell)) > 0);
  const isReading = (column: number, at: number): boolean =>
    at === 1 &&
    count(column, (cell) => /[^ぁ-ー\s]/.test(cell)) === 0 &&
    count(worded[2], (cell) => /^\s*\p{Lu}/u.test(cell)) > 0;
  const [first = 0, second = first + 1, third] = worded.filter((column, at) => !isReading(column, at));
  const isSwapped = count(second, hasJapanese) > count(first, hasJapanese);
  return { source: isSwapped ? second : first, target: isSwapped ? first : second, class: third, firstEntry: 0 };
}
