// Cuts each word into the letters that its katakana's syllables stand for, by expectation maximisation.
import { toRomaji } from "wanakana";
import { syllablesOf } from "../../../src/names/speller/sound-model.ts";

const ROUNDS = 5;
const MOST_LETTERS = 5;
/** A pair whose pieces cost more than this on average, in nats, is a translation and not a transcription. */
const WORST_FIT = 4;
const FEWEST_USES = 5;
const MAY_BE_SILENT = /^[ーッアイウエオ]$/;

/** The ways through one pair, in order. A point is a number of syllables and a number of letters. */
interface Lattice {
  readonly points: number;
  /** [arcs, 3]: from, to, piece. */
  readonly arcs: Int32Array;
}

/** For each pair that fits, its pieces, each a syllable and its letters with a space between. */
export function align(pairs: readonly (readonly [katakana: string, word: string])[]): string[][] {
  const ids = new Map<string, number>();
  const lattices = pairs.map(([katakana, word]): Lattice => {
    const [syllables, width] = [syllablesOf(katakana), word.length + 1];
    const arcs: number[] = [];
    for (const [at, syllable] of syllables.entries()) {
      const left = syllables.length - at - 1;
      for (let start = 0; start <= Math.min(word.length, at * MOST_LETTERS); start++) {
        const firstEnd = Math.max(start + (MAY_BE_SILENT.test(syllable) ? 0 : 1), word.length - left * MOST_LETTERS);
        for (let end = firstEnd; end <= Math.min(word.length, start + MOST_LETTERS); end++) {
          const piece = `${syllable} ${word.slice(start, end)}`;
          if (!ids.has(piece)) ids.set(piece, ids.size);
          arcs.push(at * width + start, (at + 1) * width + end, ids.get(piece) as number);
        }
      }
    }
    return { points: (syllables.length + 1) * width, arcs: Int32Array.from(arcs) };
  });
  const pieces = [...ids.keys()];
  const syllables = pieces.map((piece) => piece.split(" ")[0]);

  // A piece's probability given its syllable. At first, a syllable's own romanisation is favoured.
  let weights = Float64Array.from(pieces, (piece, id) => (piece.endsWith(` ${toRomaji(syllables[id])}`) ? 20 : 1));
  const uses = new Float64Array(pieces.length);
  for (let round = 0; round < ROUNDS; round++) {
    uses.fill(0);
    for (const lattice of lattices) addExpectedUses(lattice, weights, uses);
    const totals = new Map<string, number>();
    for (const [id, syllable] of syllables.entries()) totals.set(syllable, (totals.get(syllable) ?? 0) + uses[id]);
    weights = uses.map((count, id) => count / (1 + (totals.get(syllables[id]) ?? 0)));
  }
  const kept = weights.map((weight, id) => (uses[id] >= FEWEST_USES || (uses[id] > 1 && weight > 0.1) ? weight : 0));
  return lattices.map((lattice) => bestPath(lattice, kept).map((id) => pieces[id])).filter(({ length }) => length > 0);
}

function addExpectedUses({ points, arcs }: Lattice, weights: Float64Array, uses: Float64Array): void {
  const [forward, backward] = [new Float64Array(points).fill(1, 0, 1), new Float64Array(points).fill(1, -1)];
  for (let at = 0; at < arcs.length; at += 3) forward[arcs[at + 1]] += forward[arcs[at]] * weights[arcs[at + 2]];
  for (let at = arcs.length - 3; at >= 0 && forward[points - 1] > 0; at -= 3) {
    const onward = weights[arcs[at + 2]] * backward[arcs[at + 1]];
    backward[arcs[at]] += onward;
    uses[arcs[at + 2]] += (forward[arcs[at]] * onward) / forward[points - 1];
  }
}

function bestPath({ points, arcs }: Lattice, weights: Float64Array): number[] {
  const [best, lastArc] = [new Float64Array(points).fill(1, 0, 1), new Int32Array(points).fill(-1)];
  for (let at = 0; at < arcs.length; at += 3) {
    const probability = best[arcs[at]] * weights[arcs[at + 2]];
    if (probability > best[arcs[at + 1]]) [best[arcs[at + 1]], lastArc[arcs[at + 1]]] = [probability, at];
  }
  const path: number[] = [];
  for (let at = lastArc[points - 1]; at >= 0; at = lastArc[arcs[at]]) path.unshift(arcs[at + 2]);
  return -Math.log(best[points - 1]) <= WORST_FIT * path.length ? path : [];
}
