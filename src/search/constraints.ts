// Phrases that a translation must hold or must not, each a sequence of tokens.

export type Phrase = readonly number[];

/** How many of the phrase's first tokens end `tokens`. */
function begun(tokens: readonly number[], phrase: Phrase): number {
  for (let length = Math.min(phrase.length, tokens.length); length > 0; length--) {
    let at = 0;
    while (at < length && phrase[at] === tokens[tokens.length - length + at]) at++;
    if (at === length) return length;
  }
  return 0;
}

/** Those of `missing` that the last of `tokens` does not complete. */
export function stillMissing(missing: readonly Phrase[], tokens: readonly number[]): readonly Phrase[] {
  const completed = missing.findIndex((phrase) => begun(tokens, phrase) === phrase.length);
  return completed < 0 ? missing : missing.toSpliced(completed, 1);
}

/** The tokens that would complete one of the phrases. */
export function completingTokens(phrases: readonly Phrase[], tokens: readonly number[]): number[] {
  return phrases
    .filter((phrase) => begun(tokens, phrase.slice(0, -1)) === phrase.length - 1)
    .map((phrase) => phrase[phrase.length - 1]);
}

/** The tokens that would begin or continue a missing phrase. */
export function advancingTokens(missing: readonly Phrase[], tokens: readonly number[]): number[] {
  return missing.map((phrase) => phrase[begun(tokens, phrase) % phrase.length]);
}

/** The fewest tokens that can still complete all missing phrases. */
export function tokensOwed(missing: readonly Phrase[], tokens: readonly number[]): number {
  const furthest = Math.max(0, ...missing.map((phrase) => begun(tokens, phrase) % phrase.length));
  return missing.reduce((sum, phrase) => sum + phrase.length, 0) - furthest;
}
