// Finds a place in a translated sentence for what stood between two characters of its source, such as the end of a subtitle.
import { trimmed } from "../../japanese/span.ts";
import type { Translation } from "../translation.ts";

/** In characters: how much further off a place after a comma may be, and still be preferred. */
const PAUSE_BONUS = 12;

/** `points` rise, and so do their places. Each inner one gets the end of a word to itself, while there are words enough. */
export function locatePoints({ source, text, names }: Translation, points: readonly number[]): number[] {
  if (points.length === 0 || text === source) return [...points];
  const words = trimmed(source, { start: 0, end: source.length });
  const last = Math.max(text.search(/[.!?]*\s*$/), ...names.map(({ targetSpan }) => targetSpan?.[1] ?? 0));
  const gaps = Array.from(text.slice(0, last).matchAll(/(?<=\S)\s/g), ({ index }) => index).filter(
    (at) => !names.some(({ targetSpan }) => targetSpan && targetSpan[0] < at && at < targetSpan[1]),
  );
  let [next, left] = [0, points.filter((point) => words.start < point && point < words.end).length];
  return points.map((point) => {
    if (point <= words.start) return 0;
    if (point >= words.end) return text.length;
    // A footnote's mark stays with the sentence or the name that it follows.
    if (!/[\p{L}\p{N}\p{So}]/u.test(source.slice(point))) return last;
    const named = names.find(({ sourceSpan }) => sourceSpan[1] === point)?.targetSpan?.[1];
    const ideal = named ?? (text.length * point) / source.length;
    const isPause = (at: number): boolean => !named && /[,.;:!?]"?$/.test(text.slice(Math.max(0, at - 2), at));
    const cost = (at: number): number => Math.abs(at - ideal) - (isPause(at) ? PAUSE_BONUS : 0);
    const open = gaps.slice(next, Math.max(next + 1, gaps.length - --left));
    const [best = last] = open.sort((a, b) => cost(a) - cost(b));
    next = best === last ? gaps.length : gaps.indexOf(best) + 1;
    return best;
  });
}
