// Cuts a long line and its translation into stretches that say the same, each short enough for a model to read. As in Gale
// and Church (1993), the cuts are those that keep the two sides' lengths in proportion.
import { clauseEnd, cutsOutside, matchBrackets, splitSentences } from "../japanese/sentences.ts";
import type { Span } from "../japanese/span.ts";

export interface PairWindow {
  readonly source: Span;
  readonly target: Span;
}

/** In characters of the source. Sentences are gathered up to the first, and one is cut only past the second. */
const USUAL = 120;
const LONGEST = 200;
/** How many cuts of the translation are tried on either side of the proportional one. */
const BAND = 60;
/** The variance of a stretch's English length, for each of its characters. */
const VARIANCE = 6;
const CUT_COSTS = [
  [/(?<!\b(?:Mrs?|Ms|Dr|Mt|St|No|[A-Z]))[.!?]["”’')]?$/, 0],
  [/[,;:]$/, 6],
  [/$/, 9],
] as const;

function sourceCuts(text: string, names: readonly Span[]): number[] {
  const canCut = cutsOutside(names, text.length);
  const all = { start: 0, end: text.length };
  const cuts = [0];
  for (const { start, end } of splitSentences(text, all, matchBrackets(text, all, canCut), canCut)) {
    let from = cuts[cuts.length - 1];
    if (end - from > USUAL && start > from) from = cuts[cuts.push(start) - 1];
    while (end - from > LONGEST)
      from = cuts[cuts.push(clauseEnd(text, from, from + USUAL, from + LONGEST, canCut)) - 1];
  }
  return [...cuts.filter((cut) => cut < text.length), text.length];
}

interface Path {
  readonly cut: number;
  readonly cost: number;
  readonly before?: Path;
}

/** The windows cover both texts, and none cuts one of the source's `names`. */
export function pairWindows(source: string, target: string, names: readonly Span[]): PairWindow[] {
  const cuts = source.length > LONGEST ? sourceCuts(source, names) : [0, source.length];
  const spaces = cuts.length > 2 ? Array.from(target.matchAll(/ |$/g), ({ index }) => index) : [];
  const ratio = target.length / source.length;
  let paths: Path[] = [{ cut: 0, cost: 0 }];
  let middle = 0;
  for (let at = 1; at < cuts.length; at++) {
    const expected = (cuts[at] - cuts[at - 1]) * ratio;
    // The band follows the best path so far, drawn towards the diagonal so that it can't drift away for good.
    const aim = (3 * (paths[0].cut + expected) + cuts[at] * ratio) / 4;
    while (middle < spaces.length - 1 && spaces[middle] < aim) middle++;
    const tried = at === cuts.length - 1 ? [target.length] : spaces.slice(Math.max(0, middle - BAND), middle + BAND);
    const extended = tried.map((cut) => {
      const ending = target.slice(Math.max(0, cut - 6), cut);
      const own = CUT_COSTS.find(([pattern]) => pattern.test(ending))?.[1] ?? 0;
      let best: Path = { cut, cost: Infinity };
      for (const before of paths) {
        const cost = before.cost + own + (cut - before.cut - expected) ** 2 / (2 * VARIANCE * (expected + 1));
        if (before.cut <= cut && cost < best.cost) best = { cut, cost, before };
      }
      return best;
    });
    paths = extended.sort((a, b) => a.cost - b.cost).slice(0, BAND / 4);
  }
  const windows: PairWindow[] = [];
  for (let [path, at] = [paths[0], cuts.length - 1]; path.before; path = path.before, at--)
    windows.push({ source: { start: cuts[at - 1], end: cuts[at] }, target: { start: path.before.cut, end: path.cut } });
  return windows.reverse();
}
