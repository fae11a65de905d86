// Finds in a translated sentence the words that a tag marked, from clues that may each be wrong.
import { fold } from "../../japanese/fold.ts";
import { westernPunctuation } from "../../japanese/punctuation.ts";
import { hull, overlap, type Span, spanOf } from "../../japanese/span.ts";

export interface Clues {
  /** The marked words, translated on their own. */
  readonly alone: string;
  /** What the engine put between the tags when it was shown them, if it was. */
  readonly tagged: string;
  /** The names and objects that the tags held. */
  readonly inside: readonly Span[];
  readonly outside: readonly Span[];
  /** The same share of the translation as the tags held of the source. */
  readonly inProportion: Span;
}

const TOKEN = /[\p{L}\p{N}\p{M}]+(?:['’.,][\p{L}\p{N}]+)*|\S/gu;
/** Too common to say where a mark belongs. */
const MINOR =
  /^(?:a|an|the|of|to|in|on|at|for|by|with|and|or|is|are|was|were|be|it|it's|i|i'm|you|we|do|[^\p{L}\p{N}]+)$/iu;

const stem = (word: string): string =>
  word
    .toLowerCase()
    .replace(/(?<=\p{L}{3})(?:['’]s|e?s|ed|ing|ly|e)$/u, "")
    .replace(/(?<=^\p{L}{5})\p{L}+$/u, "");

const stemsOf = (text: string): string[] => text.match(TOKEN)?.map(stem) ?? [];

/** Whether `text` has each telling word of `words`, and has it once. */
export function holdsWords(text: string, words: string): boolean {
  const stems = stemsOf(text);
  const telling =
    words
      .match(TOKEN)
      ?.filter((word) => !MINOR.test(word))
      .map(stem) ?? [];
  return telling.length > 0 && telling.every((one) => stems.filter((other) => other === one).length === 1);
}

/** A label and what follows its colon keep their sides. Gives the side of `text` that `range` of `source` is not on. */
export function acrossColon(source: string, text: string, range: Span): Span[] {
  const [from, to] = [source, text].map((side) =>
    Array.from(side.matchAll(/(?<!\d)[:：](?!\/)/g), ({ index }) => index),
  );
  if (from.length !== 1 || to.length !== 1) return [];
  if (range.start > from[0]) return [{ start: 0, end: to[0] + 1 }];
  return range.end <= from[0] + 1 ? [{ start: to[0] + Number(range.end > from[0]), end: text.length }] : [];
}

/** The run of tokens with the highest total, if any is above zero. */
function bestRun<Token extends Span>(tokens: readonly Token[], score: (token: Token) => number): Span | undefined {
  let best: Span | undefined;
  for (let at = 0, first = 0, sum = 0, highest = 0; at < tokens.length; at++) {
    if (sum <= 0) [first, sum] = [at, 0];
    sum += score(tokens[at]);
    if (sum > highest) [best, highest] = [hull(tokens[first], tokens[at]), sum];
  }
  return best;
}

/** The nearest sign like it, or else no text at all. */
function locateSigns(text: string, { alone, inProportion }: Clues): Span {
  const signs = westernPunctuation(fold(alone)).trim();
  const tokens = Array.from(text.matchAll(TOKEN), spanOf).sort(
    (a, b) => Math.abs(a.end - inProportion.end) - Math.abs(b.end - inProportion.end),
  );
  const start = tokens.find((token) => text.startsWith(signs, token.start))?.start;
  const end = tokens[0]?.end ?? 0;
  return start === undefined ? { start: end, end } : { start, end: start + signs.length };
}

export function locateWords(text: string, clues: Clues): Span {
  const { alone, tagged, inside, outside, inProportion } = clues;
  if (inside.length === 0 && !/[\p{L}\p{N}]/u.test(alone)) return locateSigns(text, clues);
  const [aloneStems, taggedStems] = [alone, tagged].map((words) => new Set(stemsOf(words)));
  const tokens = Array.from(text.matchAll(TOKEN), (match) => {
    const [span, own] = [spanOf(match), stem(match[0])];
    const [isInside, isOutside] = [inside, outside].map((anchors) => anchors.some((anchor) => overlap(anchor, span)));
    const isMinor = MINOR.test(match[0]);
    const distance = Math.abs(span.start + span.end - inProportion.start - inProportion.end) / text.length;
    const isFree = !isMinor && !isOutside;
    return {
      ...span,
      isInside,
      isOutside,
      isMinor,
      isFree,
      distance,
      isAlone: aloneStems.has(own),
      isTagged: taggedStems.has(own),
    };
  });
  const telling = tokens.filter((token) => token.isInside || (token.isFree && token.isAlone));
  const proposed = tokens.filter((token) => token.isFree && token.isTagged);
  // The engine's tags are believed unless all the words that should be between them stand elsewhere.
  const isBelieved = proposed.length > 0 && (telling.length === 0 || telling.some(({ isTagged }) => isTagged));
  const isGuess = telling.length === 0 && !isBelieved;

  const best = bestRun(tokens, (token) => {
    if (token.isInside) return 100;
    if (token.isOutside) return -3;
    if (isGuess) return token.isFree && overlap(token, inProportion) ? 1 : -0.1;
    if (token.isMinor)
      return token.isAlone && !/^(?:a|an|the)$/i.test(text.slice(token.start, token.end)) ? 0.05 : -0.1;
    // Of two places that are otherwise as good, the nearer wins.
    return (Number(token.isAlone) + (isBelieved && token.isTagged ? 0.5 : 0) || -0.6) - token.distance / 100;
  });
  const nearest = tokens.toSorted((a, b) => Number(b.isFree) - Number(a.isFree) || a.distance - b.distance);
  return best ?? nearest[0] ?? inProportion;
}
