// A joint n-gram model (Bisani and Ney, 2008) of pieces, each a katakana syllable with the letters that it stands for.

/** Piece 0 is a word's edge. */
export const EDGE = 0;
/** Costs are negative natural logarithms, stored as whole numbers of these. */
export const COST_STEP = 0.25;

/** The n-grams form a tree, which is stored level by level. Node 0 is its root, and node 1 + p is piece p alone. */
export interface StoredSounds {
  readonly pieces: readonly (readonly [syllable: string, letters: string])[];
  /** Each node's last piece, less that of the sibling before it. */
  readonly steps: readonly number[];
  readonly costs: readonly number[];
  readonly childCounts: readonly number[];
  /** What it costs to go on from a node in a way that is not among its children. */
  readonly backoffs: readonly number[];
}

/** The nodes of the n-grams that end a word so far, the longest first. */
export type History = readonly number[];

export const WORD_START: History = [1 + EDGE];

export const syllablesOf = (katakana: string): string[] => katakana.match(/.[ァィゥェォャュョ]?/g) ?? [];

export class SoundModel {
  readonly #stored: StoredSounds;
  readonly #firstChild: Uint32Array;
  readonly #lastPiece: Uint16Array;
  readonly #bySyllable = new Map<string, { piece: number; letters: string }[]>();

  constructor(stored: StoredSounds) {
    const { pieces, steps, childCounts } = stored;
    this.#stored = stored;
    this.#firstChild = new Uint32Array(steps.length + 1).fill(1, 0, 1);
    this.#lastPiece = new Uint16Array(steps.length);
    for (let node = 0, child = 1; node < steps.length; node++) {
      for (let left = childCounts[node], piece = 0; left > 0; left--) {
        piece += steps[child];
        this.#lastPiece[child++] = piece;
      }
      this.#firstChild[node + 1] = child;
    }
    for (const [piece, [syllable, letters]] of pieces.entries())
      this.#bySyllable.set(syllable, [...this.piecesOf(syllable), { piece, letters }]);
  }

  piecesOf(syllable: string): readonly { piece: number; letters: string }[] {
    return this.#bySyllable.get(syllable) ?? [];
  }

  cost(history: History, piece: number): number {
    const { costs, backoffs } = this.#stored;
    let backoff = 0;
    for (const node of history) {
      const child = this.#child(node, piece);
      if (child > 0) return (backoff + costs[child]) * COST_STEP;
      backoff += backoffs[node];
    }
    return (backoff + costs[1 + piece]) * COST_STEP;
  }

  after(history: History, piece: number): History {
    return [...history.map((node) => this.#child(node, piece)).filter((child) => child > 0), 1 + piece];
  }

  #child(node: number, piece: number): number {
    for (let low = this.#firstChild[node], high = this.#firstChild[node + 1]; low < high; ) {
      const middle = (low + high) >>> 1;
      if (this.#lastPiece[middle] === piece) return middle;
      if (this.#lastPiece[middle] < piece) low = middle + 1;
      else high = middle;
    }
    return 0;
  }
}
