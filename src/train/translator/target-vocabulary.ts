// Learns the decoder's byte-pair vocabulary.
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Tokenizer } from "tokenizers";
import { RESERVED_TOKENS, UNKNOWN } from "../../models/special-tokens.ts";
import { WORD_START } from "../../models/target-tokenizer.ts";

interface Pieces {
  readonly vocab: Record<string, number>;
  readonly merges: readonly (readonly [string, string])[];
}

/** Words, clitics such as 's, runs of up to two digits, ellipses, and single signs. */
export const WORD = String.raw`${WORD_START}?[\p{L}\p{M}]+|'(?:s|t|m|d|re|ve|ll)\b|${WORD_START}?(?:\d{1,2}|\.{3}|.)`;

export const METASPACE = { type: "Metaspace", replacement: WORD_START, prepend_scheme: "first", split: true };

export function addedTokens(tokens: readonly string[]): object[] {
  const flags = { single_word: false, lstrip: true, rstrip: false, normalized: false, special: true };
  return tokens.map((content, id) => ({ id, content, ...flags }));
}

function tokenizerJson(pieces: Pieces, reserved: readonly string[], word: string): string {
  const words = { type: "Split", pattern: { Regex: word }, behavior: "Isolated", invert: false };
  return JSON.stringify({
    version: "1.0",
    added_tokens: addedTokens(reserved),
    pre_tokenizer: { type: "Sequence", pretokenizers: [METASPACE, words] },
    decoder: METASPACE,
    model: { type: "BPE", unk_token: reserved[UNKNOWN], ...pieces },
  });
}

async function learnPieces(texts: readonly string[], word: string): Promise<Pieces> {
  const folder = await mkdtemp(join(tmpdir(), "koyu-"));
  try {
    const [corpus, learnt] = [join(folder, "corpus.txt"), join(folder, "tokenizer.json")];
    const printableAscii = String.fromCharCode(...Array.from({ length: 94 }, (_, index) => 33 + index));
    await writeFile(corpus, [printableAscii, ...texts].join("\n").replace(/ ?<slot\d+>/g, ""));
    const tokenizer = Tokenizer.fromString(tokenizerJson({ vocab: {}, merges: [] }, [], word));
    tokenizer.train([corpus]);
    tokenizer.save(learnt);
    return JSON.parse(await readFile(learnt, "utf8")).model;
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** The text of a tokenizer.json with at most `size` tokens. No piece is longer than a match of `word`. */
export async function learnTargetTokenizer(texts: readonly string[], size: number, word = WORD): Promise<string> {
  // The library's trainer takes no size. It numbers pieces as it learns them, so any prefix of them is a vocabulary.
  const { vocab, merges } = await learnPieces(texts, word);
  const learnt = Object.keys(vocab).filter((piece) => !piece.includes("\n"));
  const kept = [...RESERVED_TOKENS, ...learnt.sort((a, b) => vocab[a] - vocab[b])].slice(0, size);
  const ids = new Map(kept.map((piece, id) => [piece, id]));
  const keptMerges = merges.filter(([left, right]) => ids.has(left) && ids.has(right) && ids.has(left + right));
  return tokenizerJson({ vocab: Object.fromEntries(ids), merges: keptMerges }, RESERVED_TOKENS, word);
}
