// Learns a model's shortlist from which pieces occur together in its training pairs.
import type { ModelConfig } from "../../models/config.ts";
import { ALWAYS_LISTED, type Shortlist } from "../../models/shortlist.ts";
import { PAD, RESERVED_TOKENS } from "../../models/special-tokens.ts";
import type { Example } from "./example.ts";

const RANKS = 64;
/** Added to a source piece's weight, so that one sentence alone proves little. */
const SMOOTHING = 0.2;

/** A short sentence says more about each of its pieces than a long one does. */
const weightOf = ({ source }: Example): number => 1 / source.ids.length;

/** How often a sentence of `examples` holds each target piece. */
function ratesIn(examples: readonly Example[], vocabulary: number): Float64Array {
  const rates = new Float64Array(vocabulary);
  const total = examples.reduce((sum, example) => sum + weightOf(example), SMOOTHING);
  for (const example of examples) {
    const share = weightOf(example) / total;
    for (const piece of example.target) rates[piece] += share;
  }
  return rates;
}

/** The ids with a positive score, the highest first. */
function ranked(scores: Float64Array): number[] {
  const ids: number[] = [];
  for (let id = RESERVED_TOKENS.length; id < scores.length; id++) if (scores[id] > 0) ids.push(id);
  return ids.sort((a, b) => scores[b] - scores[a]);
}

/** With an `earlier` shortlist, each row alternates between its pieces and the new ones. */
export function learnShortlist(examples: readonly Example[], config: ModelConfig, earlier?: Shortlist): Shortlist {
  const vocabulary = config.decoder.vocab_size;
  const holders = new Map<number, Example[]>();
  for (const example of examples)
    for (const id of new Set(example.source.ids)) holders.get(id)?.push(example) ?? holders.set(id, [example]);
  const usual = ratesIn(examples, vocabulary);
  // A piece that no example holds still gets a place, at the end.
  const common = earlier?.common.data ?? Uint16Array.from(ranked(usual.map((rate) => rate + Number.MIN_VALUE)));
  // What is usual in a narrow corpus may be rare for the earlier model, whose own rates follow from its ranks by Zipf's law.
  if (earlier) for (const [rank, piece] of common.entries()) usual[piece] = 1 / (rank + 1);

  const related = new Uint16Array(config.encoder.vocab_size * RANKS);
  if (earlier) related.set(earlier.related.data);
  for (const [id, pairs] of holders) {
    // Pieces that are merely frequent come with `common`, so a row is ranked by how far its source piece raises them.
    const gains = ratesIn(pairs, vocabulary).map((rate, piece) => rate && rate * Math.log(rate / usual[piece]));
    for (const piece of common.subarray(0, ALWAYS_LISTED)) gains[piece] = 0;
    const row = related.subarray(id * RANKS, (id + 1) * RANKS);
    const learnt = ranked(gains);
    const merged = new Set([...row].flatMap((known, rank) => [known, learnt[rank] ?? PAD]));
    row.set([...merged].filter((piece) => piece !== PAD).slice(0, RANKS));
  }
  return {
    common: { type: "uint16", data: common, dims: [common.length] },
    related: { type: "uint16", data: related, dims: [config.encoder.vocab_size, RANKS] },
  };
}
