// Runs the beam searches of a batch in step with each other, on one model.
import type { TranslatorConfig } from "../../models/architecture.ts";
import { headsOf } from "../../models/decoder.ts";
import { listPieces, type Shortlist, shortlistSize } from "../../models/shortlist.ts";
import { sourceFeeds } from "../../models/translation-model.ts";
import { BeamSearch, type NextTokens } from "../../search/beam-search.ts";
import type { Phrase } from "../../search/constraints.ts";
import { OUTPUT_LIMIT } from "../../search/output-limit.ts";
import { release } from "../../tensor/release.ts";
import type { Tensors } from "../../tensor/safetensors.ts";
import { compile, type Feeds, type Results } from "../../tensor/session.ts";
import { type AnyTensor, longs, type Tensor, withoutRow } from "../../tensor/tensor.ts";
import type { Batch } from "./batch.ts";
import { cacheNames, type StepOutputs, sourceGraph, stepGraph } from "./graphs.ts";
import type { LowerEncoder } from "./lower-encoder.ts";
import { PastCache } from "./past-cache.ts";
import { beamFeeds, listsFeed, ownBeamMask, type Searching, shortlistFeeds } from "./step-feeds.ts";

/** Candidates for each beam beyond the beam's width, to stand in for those that search rules out. */
const SPARE_CANDIDATES = 2;

interface Row extends Searching {
  readonly search: BeamSearch;
  /** The end and the required tokens, whose scores are needed however low they are. */
  readonly leading: number[];
  /** The sentence's shortlist, which begins with `leading`. Without one, it is scored on the whole vocabulary. */
  readonly pieces?: number[];
}

/** What a Marian model's generation config asks of search. */
const rulesOf = (config: TranslatorConfig): { bad_words_ids: Phrase[]; max_length?: number } =>
  config.model_type === "marian" ? config : { bad_words_ids: [] };

function startRow(batch: Batch, index: number, config: TranslatorConfig, shortlist?: Shortlist): Row {
  const { ids, slots, forced, habits } = batch.sentences[index];
  const { bad_words_ids: banned, max_length: withStartAndEnd = Infinity } = rulesOf(config);
  const required = [...slots.map((slot) => [slot]), ...(forced ?? [])];
  const leading = [...new Set([config.eos_token_id, ...required.flat()])];
  const unforced = Math.min(OUTPUT_LIMIT.perSourceToken * ids.length + OUTPUT_LIMIT.extra, withStartAndEnd - 2);
  return {
    index,
    search: new BeamSearch({
      beam: batch.beam,
      end: config.eos_token_id,
      longest: Math.min(unforced + required.flat().length, config.decoder.max_position_embeddings - 1),
      required,
      banned,
      habits,
      once: new Set(slots),
      constrained: !!forced,
    }),
    leading,
    pieces: shortlist && listPieces(shortlist, ids, leading, shortlistSize(shortlist, batch.sourceLength)),
  };
}

/** `first` is the place of the sentence's first hypothesis among the step's. */
function nextTokens(
  { topPlaces, topScores, leadingScores }: Results<StepOutputs>,
  first: number,
  { leading, pieces }: Row,
): NextTokens {
  const count = topScores.dims[1];
  return {
    likeliest(beam, visit) {
      const start = (first + beam) * count;
      for (let at = start; at < start + count; at++)
        visit(pieces ? pieces[topPlaces.data[at]] : topPlaces.data[at], topScores.data[at]);
    },
    of: (beam, token) => leadingScores.data[(first + beam) * leadingScores.dims[1] + leading.indexOf(token)],
  };
}

/** The function that it gives takes one batch at a time, and answers with each sentence's tokens. */
export async function createBatchSearcher(
  config: TranslatorConfig,
  tensors: Tensors,
  shortlist: Shortlist | undefined,
  lower: LowerEncoder,
): Promise<(batch: Batch) => Promise<(readonly number[])[]>> {
  const sourceSession = await compile(sourceGraph(config, tensors, lower.cut, !!shortlist));
  const stepSession = await compile(stepGraph(config, tensors, !!shortlist));
  const caches = cacheNames("past", config).map((name) => ({ name, cache: new PastCache() }));
  const perSentence = [...cacheNames("source", config), "sourceMask"];
  const spare = SPARE_CANDIDATES + rulesOf(config).bad_words_ids.length;
  const heads = headsOf(config.decoder);

  return async (batch) => {
    const { sentences, sourceLength, beam } = batch;
    const all = sentences.map((_, index) => startRow(batch, index, config, shortlist));
    const lists = all.map(({ pieces = [] }) => pieces);
    const given = {
      ...sourceFeeds(config, sentences, sourceLength),
      ...(shortlist && shortlistFeeds(lists, config.decoder.vocab_size)),
    };
    const branch = await lower.branchOf(sentences, sourceLength);
    const source = (await sourceSession.run({ ...given, branch })) as Feeds;
    release([branch]);
    const feeds: Record<string, AnyTensor> = {
      ...given,
      ...source,
      ownBeamMask: ownBeamMask(beam),
      topCount: longs(Math.min(beam + spare, shortlist ? lists[0].length : config.decoder.vocab_size)),
      leadingPlaces: listsFeed(all.map(({ leading }) => (shortlist ? [...leading.keys()] : leading))),
    };
    for (const { cache } of caches) cache.start(all.length, heads.count, beam, heads.width);

    const rows = [...all];
    const shape = { beam, heads: heads.count, start: config.decoder_start_token_id };
    for (let step = 0; rows.length > 0; step++) {
      for (const { name, cache } of caches) feeds[name] = cache.tensor;

      const results = await stepSession.run(Object.assign(feeds, beamFeeds(rows, shape, step)));
      for (const { name, cache } of caches) cache.append(step, (results as Feeds)[name] as Tensor);
      for (let row = rows.length - 1, first = results.topScores.dims[0]; row >= 0; row--) {
        const { search } = rows[row];
        first -= search.beams.length;
        search.advance(nextTokens(results, first, rows[row]));
        if (search.beams.length > 0) continue;
        // A finished sentence gives its place to the last one, which has already advanced.
        rows.copyWithin(row, -1).pop();
        for (const name of perSentence) feeds[name] = withoutRow(feeds[name] as Tensor, row);
        for (const { cache } of caches) cache.tensor = withoutRow(cache.tensor, row);
      }
      release([feeds.pastMask, ...Object.values(results)]);
    }
    release(Object.values(source));
    return all.map(({ search }) => search.best.tokens);
  };
}
