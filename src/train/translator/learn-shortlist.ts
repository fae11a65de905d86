// Learns a model's shortlist from which pieces occur together in its training pairs.
import type { ModelConfig } from "../../models/config.ts";
import { ALWAYS_LISTED, type Shortlist } from "../../models/shortlist.ts";
import { PAD, RESERVED_TOKENS } from "../../models/special-tokens.ts";
import type { Example } from "./example.ts";

const RANKS = 64;

/** The ids with a positive score, the highest first. */
function ranked(scores: Float64Array): number[] {
  const ids: number[] = [];
  for (let id = RESERVED_TOKENS.length; id < scores.length; id++) if (scores[id] > 0) ids.push(id);
  return ids.sort((a, b) => scores[b] - scores[a]);
}

/** With an `earlier` shortlist, each row alternates between its pieces and the new ones. */
export function learnShortlist(examples: readonly Example[], config: ModelConfig, earlier?: Shortlist): Shortlist {
  const counts = new Float64Array(config.decoder.vocab_size).fill(1);
  const holders = new Map<number, Example[]>();
  for (const example of examples) {
    for (const piece of example.target) counts[piece]++;
    for (const id of new Set(example.source.ids)) holders.get(id)?.push(example) ?? holders.set(id, [example]);
  }
  const common = earlier?.common.data ?? Uint16Array.from(ranked(counts));

  const related = new Uint16Array(config.encoder.vocab_size * RANKS);
  if (earlier) related.set(earlier.related.data);
  const together = new Float64Array(counts.length);
  for (const [id, pairs] of holders) {
    together.fill(0);
    // A short sentence says more about each of its pieces than a long one does.
    for (const { source, target } of pairs) for (const piece of target) together[piece] += 1 / source.ids.length;
    for (const piece of common.subarray(0, ALWAYS_LISTED)) together[piece] = 0;
    const row = related.subarray(id * RANKS, (id + 1) * RANKS);
    const learnt = ranked(together);
    const merged = new Set([...row].flatMap((known, rank) => [known, learnt[rank] ?? PAD]));
    row.set([...merged].filter((piece) => piece !== PAD).slice(0, RANKS));
  }
  return {
    common: { type: "uint16", data: common, dims: [common.length] },
    related: { type: "uint16", data: related, dims: [config.encoder.vocab_size, RANKS] },
  };
}
