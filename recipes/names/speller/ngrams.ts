// Estimates an n-gram model with interpolated Kneser-Ney smoothing, and stores it as the speller reads it.
import { COST_STEP, EDGE, type StoredSounds } from "../../../src/names/speller/sound-model.ts";

const DISCOUNT = 0.85;

interface Node {
  readonly piece: number;
  readonly children: Map<number, Node>;
  /** The same n-gram without its first piece. */
  readonly shorter?: Node;
  seen: number;
  /** As Kneser and Ney count: the different pieces before it, or else its uses. */
  count: number;
  probability: number;
}

function childOf(node: Node, piece: number): Node {
  let child = node.children.get(piece);
  if (!child) {
    const shorter = node.shorter ? childOf(node.shorter, piece) : node;
    child = { piece, children: new Map(), shorter, seen: 0, count: 0, probability: 0 };
    node.children.set(piece, child);
    shorter.count++;
  }
  return child;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);
const stored = (probability: number): number => Math.round(-Math.log(probability) / COST_STEP);

/** `words` are lists of pieces, as `align` gives them. An n-gram is kept if it was seen `fewest[n - 1]` times. */
export function estimate(words: readonly (readonly string[])[], fewest: readonly number[]): StoredSounds {
  const pieces = [" ", ...[...new Set(words.flat())].sort()];
  const ids = new Map(pieces.map((piece, id) => [piece, id]));
  const root: Node = { piece: EDGE, children: new Map(), seen: 0, count: 0, probability: 0 };
  for (const word of words) {
    const edged = [EDGE, ...word.map((piece) => ids.get(piece) as number), EDGE];
    for (const start of edged.keys()) {
      let node = root;
      for (const [index, piece] of edged.slice(start, start + fewest.length).entries()) {
        node = childOf(node, piece);
        node.seen++;
        if (index === fewest.length - 1 || (start === 0 && index > 0)) node.count++;
      }
    }
  }

  const [steps, costs, childCounts, backoffs]: number[][] = [[0], [0], [], []];
  const queue: [Node, depth: number][] = [[root, 0]];
  for (const [node, depth] of queue) {
    const all = [...node.children.values()].sort((a, b) => a.piece - b.piece);
    const kept = all.filter(({ seen }) => seen >= fewest[depth]);
    const total = sum(all.map(({ count }) => count));
    // What the n-grams that are dropped had goes to the shorter ones too.
    const spare = kept.length > 0 ? 1 - sum(kept.map(({ count }) => count - DISCOUNT)) / total : 1;
    childCounts.push(kept.length);
    backoffs.push(stored(spare));
    for (const [index, child] of kept.entries()) {
      const shorter = node === root ? 1 / pieces.length : (child.shorter as Node).probability;
      child.probability = (child.count - DISCOUNT) / total + spare * shorter;
      steps.push(child.piece - (kept[index - 1]?.piece ?? 0));
      costs.push(stored(child.probability));
      queue.push([child, depth + 1]);
    }
  }
  return { pieces: pieces.map((piece) => piece.split(" ") as [string, string]), steps, costs, childCounts, backoffs };
}
