// A decoder's vocabulary of whole glosses (Miyazaki et al., section 4.2).
import { OUT_OF_VOCABULARY } from "../../io/gloss-notation.ts";
import { RESERVED_TOKENS } from "../../models/special-tokens.ts";
import { WORD_START } from "../../models/target-tokenizer.ts";
import { addedTokens, METASPACE } from "./target-vocabulary.ts";

/** Shortlists store ids in 16 bits. */
const MOST_TOKENS = 2 ** 16;

/** The text of a tokenizer.json with the glosses that `texts` hold at least `leastCount` times, the commonest first. */
export function learnGlossTokenizer(texts: readonly string[], leastCount: number): string {
  const counts = new Map<string, number>();
  for (const text of texts) for (const gloss of text.split(" ")) counts.set(gloss, (counts.get(gloss) ?? 0) + 1);
  const common = [...counts]
    .filter(([gloss, count]) => count >= leastCount && !RESERVED_TOKENS.includes(gloss))
    .sort(([a, first], [b, second]) => second - first || (a < b ? -1 : 1))
    .map(([gloss]) => gloss);
  // OOV is an ordinary gloss, which search may choose: a rare name comes out as it, and can then be replaced.
  const glosses = [...new Set([OUT_OF_VOCABULARY, ...common])].map((gloss) => WORD_START + gloss);
  const tokens = [...RESERVED_TOKENS, ...glosses].slice(0, MOST_TOKENS);
  return JSON.stringify({
    version: "1.0",
    added_tokens: addedTokens(RESERVED_TOKENS),
    pre_tokenizer: METASPACE,
    decoder: METASPACE,
    model: {
      type: "WordLevel",
      unk_token: glosses[0],
      vocab: Object.fromEntries(tokens.map((token, id) => [token, id])),
    },
  });
}
