// Finds a word among the glosses of a lexicon or of a model's vocabulary.
import { normalizeGloss } from "../io/gloss-notation.ts";

/** 落ち着く1 and 落ち着く2 mean the same, but pt1 and pt3 do not. */
export const withoutVariant = (gloss: string): string => gloss.replace(/(?<=[\p{sc=Han}ぁ-ヺー])\d+$/u, "");

export class SignIndex<Sign> {
  readonly #exact = new Map<string, Sign>();
  readonly #loose = new Map<string, Sign>();

  /** Of two signs for one gloss, the earlier wins. */
  constructor(entries: Iterable<readonly [gloss: string, sign: Sign]>) {
    for (const [written, sign] of entries) {
      const gloss = normalizeGloss(written);
      const loose = withoutVariant(gloss).toLowerCase();
      if (!this.#exact.has(gloss)) this.#exact.set(gloss, sign);
      if (!this.#loose.has(loose)) this.#loose.set(loose, sign);
    }
  }

  /** The gloss itself, or else one that differs only in its case or its variant's number. */
  find(gloss: string): Sign | undefined {
    return this.#exact.get(gloss) ?? this.#loose.get(withoutVariant(gloss).toLowerCase());
  }
}
