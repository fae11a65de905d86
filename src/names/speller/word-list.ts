// Words and names as English text spells them, in lower case, each with how much likelier it is than its letters suggest.

export interface StoredWords {
  /** Sorted. Each word is the number of letters that it shares with the one before, as one character, and then the rest. */
  readonly spellings: string;
  /** One character a word: its bonus, in nats. */
  readonly bonuses: string;
}

/** Numbers are stored as the characters from "0" on, which come before all letters. */
const ZERO = 48;
const FIRST_LETTER = 97;
const character = (number: number): string => String.fromCharCode(ZERO + number);

export function storeWords(bonuses: ReadonlyMap<string, number>): StoredWords {
  const words = [...bonuses.keys()].sort();
  const spellings = words.map((word, index) => {
    let shared = 0;
    while (word[shared] === words[index - 1]?.[shared]) shared++;
    return character(shared) + word.slice(shared);
  });
  return {
    spellings: spellings.join(""),
    bonuses: words.map((word) => character(bonuses.get(word) ?? 0)).join(""),
  };
}

/** A tree of letters. A node is a number: 0 is the root, and -1 is outside the tree. */
export class WordList {
  readonly #letters: Uint8Array;
  readonly #nextSibling: Int32Array;
  /** Of the word that ends at each node, or -1. */
  readonly #bonuses: Int8Array;
  /** A node's first child is the node after it, if that is one level deeper. */
  readonly #depths: Uint8Array;

  constructor({ spellings, bonuses }: StoredWords) {
    const size = spellings.length - bonuses.length + 2;
    this.#letters = new Uint8Array(size);
    this.#nextSibling = new Int32Array(size).fill(-1);
    this.#bonuses = new Int8Array(size).fill(-1);
    this.#depths = new Uint8Array(size);
    const path: number[] = [];
    for (let at = 1, node = 0, word = 0, depth = 0; at <= spellings.length; at++) {
      const code = at < spellings.length ? spellings.charCodeAt(at) : ZERO;
      if (code < FIRST_LETTER) {
        this.#bonuses[node] = bonuses.charCodeAt(word++) - ZERO;
        depth = code - ZERO;
        continue;
      }
      if (this.#depths[node] > depth) this.#nextSibling[path[depth]] = node + 1;
      path[depth++] = ++node;
      this.#letters[node] = code;
      this.#depths[node] = depth;
    }
  }

  follow(from: number, letters: string): number {
    let node = from;
    for (let at = 0; at < letters.length && node >= 0; at++) {
      node = this.#depths[node + 1] > this.#depths[node] ? node + 1 : -1;
      while (node >= 0 && this.#letters[node] !== letters.charCodeAt(at)) node = this.#nextSibling[node];
    }
    return node;
  }

  /** Of the word that ends at `node`, if one does. */
  bonus(node: number): number | undefined {
    return this.#bonuses[node] >= 0 ? this.#bonuses[node] : undefined;
  }
}
