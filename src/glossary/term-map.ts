// A map from terms, for up to millions of them. It fills several times as fast as Map, which reads each key again as it grows.
import { randomInt } from "node:crypto";

/** So that no file can be made of terms that all collide. */
const SEED = randomInt(2 ** 31);

function hashOf(term: string): number {
  let hash = SEED;
  for (let at = 0; at < term.length; at++) {
    hash = Math.imul(hash ^ term.charCodeAt(at), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

export class TermMap<Value> {
  /** Both are in the order that terms were first set. */
  readonly terms: string[] = [];
  readonly values: Value[] = [];
  /** Pairs of a hash and its term's index plus one, at most half of them in use. */
  #table = new Int32Array(16);

  get(term: string): Value | undefined {
    const index = this.#table[this.#find(hashOf(term), term) + 1];
    return index === 0 ? undefined : this.values[index - 1];
  }

  set(term: string, value: Value): void {
    const hash = hashOf(term);
    const at = this.#find(hash, term);
    if (this.#table[at + 1] === 0) {
      this.#table[at] = hash;
      this.#table[at + 1] = this.terms.push(term);
    }
    this.values[this.#table[at + 1] - 1] = value;
    if (this.terms.length * 4 > this.#table.length) this.#grow();
  }

  /** Where the term's pair is, or else a free one. */
  #find(hash: number, term?: string): number {
    const table = this.#table;
    let at = (hash << 1) & (table.length - 1);
    while (table[at + 1] !== 0 && !(table[at] === hash && this.terms[table[at + 1] - 1] === term))
      at = (at + 2) & (table.length - 1);
    return at;
  }

  #grow(): void {
    const old = this.#table;
    this.#table = new Int32Array(old.length * 2);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const at = this.#find(old[from]);
      this.#table[at] = old[from];
      this.#table[at + 1] = old[from + 1];
    }
  }
}
