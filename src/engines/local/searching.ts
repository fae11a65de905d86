// Turns requests into searches on a pool of threads, whichever tokenizers the model has.
import type { MarkedSource, SourceText, TranslationRequest } from "../../models/source-tokenizer.ts";
import { slotId } from "../../models/special-tokens.ts";
import type { TargetTokenizer } from "../../models/target-tokenizer.ts";
import type { SearchHabits } from "../../search/beam-search.ts";
import { mendRepeats } from "../../search/repetition.ts";
import type { Engine } from "../engine.ts";
import type { Sentence } from "./batch.ts";
import type { ModelPool } from "./model-pool.ts";

export interface Tokenizers {
  readonly source: { encode(sources: readonly SourceText[]): Promise<MarkedSource[]> };
  readonly target: Pick<TargetTokenizer, "encode" | "decode">;
}

/** Constrained search shares its beams out among stages of progress, so it needs more of them. */
const CONSTRAINED_BEAM = 6;

async function tokenize(requests: readonly TranslationRequest[], { source, target }: Tokenizers): Promise<Sentence[]> {
  const words = requests.flatMap(({ forced = [] }) => forced);
  const phrases = words.length > 0 ? await target.encode(words) : [];
  return (await source.encode(requests)).map((encoded, index) => {
    const { slots, forced, branch } = requests[index];
    return {
      ...encoded,
      slots: slots.map(({ slot }) => slotId(slot)),
      forced: forced && phrases.splice(0, forced.length),
      branch,
    };
  });
}

export function searchOn(
  pool: ModelPool,
  tokenizers: Tokenizers,
  beam: number,
  habits: SearchHabits,
): Engine["translate"] {
  const beamOf = ({ forced }: Sentence): number => (forced ? Math.max(beam, CONSTRAINED_BEAM) : beam);
  return async (requests, signal) => {
    const sentences = (await tokenize(requests, tokenizers)).map((sentence) => ({ ...sentence, habits }));
    const outputs = await pool.runBatched<Sentence, number[]>("search", sentences, beamOf, signal);
    const texts = outputs.map((tokens) => tokenizers.target.decode(tokens));
    return habits.mayLoop ? texts : texts.map(mendRepeats);
  };
}
