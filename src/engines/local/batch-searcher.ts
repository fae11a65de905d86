// Runs the beam searches of a batch in step with each other, on one model.
import type { ModelConfig } from "../../models/config.ts";
import { headsOf } from "../../models/decoder.ts";
import { listPieces, type Shortlist, shortlistSize } from "../../models/shortlist.ts";
import { END } from "../../models/special-tokens.ts";
import { sourceFeeds } from "../../models/translation-model.ts";
import { BeamSearch, type NextTokens } from "../../search/beam-search.ts";
import type { Tensors } from "../../tensor/safetensors.ts";
import { compile, type Feeds, type Results } from "../../tensor/session.ts";
import { type AnyTensor, longs, type Tensor, withoutRow } from "../../tensor/tensor.ts";
import type { Batch, Sentence } from "./batch.ts";
import { cacheNames, type StepOutputs, sourceGraph, stepGraph } from "./graphs.ts";
import type { LowerEncoder } from "./lower-encoder.ts";
import { PastCache } from "./past-cache.ts";
import { beamFeeds, ownBeamMask, shortlistFeeds } from "./step-feeds.ts";

/** Candidates for each beam beyond the beam's width, to stand in for those that search rules out. */
const SPARE_CANDIDATES = 2;

interface Row {
  readonly search: BeamSearch;
  /** The sentence's shortlist. Its first `leading` pieces are the end and the required tokens. */
  readonly pieces: number[];
  readonly leading: number;
}

function startRow(sentence: Sentence, batch: Batch, config: ModelConfig, shortlist: Shortlist): Row {
  const { ids, slots, forced } = sentence;
  const required = [...slots.map((slot) => [slot]), ...(forced ?? [])];
  const leading = [...new Set([END, ...required.flat()])];
  const longest = Math.min(3 * ids.length + 8 + required.flat().length, config.decoder.max_position_embeddings - 1);
  return {
    search: new BeamSearch({
      beam: batch.beam,
      end: END,
      longest,
      required,
      once: new Set(slots),
      constrained: !!forced,
    }),
    pieces: listPieces(shortlist, ids, leading, shortlistSize(shortlist, batch.sourceLength)),
    leading: leading.length,
  };
}

function nextTokens(
  { topPlaces, topScores, leadingScores }: Results<StepOutputs>,
  row: number,
  pieces: number[],
): NextTokens {
  const [, beams, count] = topScores.dims;
  return {
    likeliest(beam, visit) {
      const start = (row * beams + beam) * count;
      for (let at = start; at < start + count; at++) visit(pieces[topPlaces.data[at]], topScores.data[at]);
    },
    of: (beam, token) => leadingScores.data[(row * beams + beam) * leadingScores.dims[2] + pieces.indexOf(token)],
  };
}

/** The function that it gives takes one batch at a time, and answers with each sentence's tokens. */
export async function createBatchSearcher(
  config: ModelConfig,
  tensors: Tensors,
  shortlist: Shortlist,
  lower: LowerEncoder,
): Promise<(batch: Batch) => Promise<(readonly number[])[]>> {
  const sourceSession = await compile(sourceGraph(config, tensors, lower.cut));
  const stepSession = await compile(stepGraph(config, tensors));
  const caches = cacheNames("past", config).map((name) => ({ name, cache: new PastCache() }));
  const perSentence = [...cacheNames("source", config), "sourceMask", "listedColumns"];
  const heads = headsOf(config.decoder);

  return async (batch) => {
    const { sentences, sourceLength, beam } = batch;
    const all = sentences.map((sentence) => startRow(sentence, batch, config, shortlist));
    const lists = all.map(({ pieces }) => pieces);
    const given = { ...sourceFeeds(config, sentences, sourceLength), ...shortlistFeeds(lists, beam) };
    const branch = await lower.branchOf(sentences, sourceLength);
    const feeds: Record<string, AnyTensor> = {
      ...given,
      ...((await sourceSession.run({ ...given, branch })) as Feeds),
      ownBeamMask: ownBeamMask(beam),
      topCount: longs(Math.min(beam + SPARE_CANDIDATES, lists[0].length)),
      leadingCount: longs(Math.max(...all.map(({ leading }) => leading))),
    };
    for (const { cache } of caches) cache.start(all.length, heads.count, beam, heads.width);

    const rows = [...all];
    for (let step = 0; rows.length > 0; step++) {
      for (const { name, cache } of caches) feeds[name] = cache.tensor;
      const beams = rows.map(({ search }) => search.beams);
      const results = await stepSession.run(Object.assign(feeds, beamFeeds(beams, beam, step)));
      for (const { name, cache } of caches) cache.append(step, (results as Feeds)[name] as Tensor);
      for (let row = rows.length - 1; row >= 0; row--) {
        const { search, pieces } = rows[row];
        search.advance(nextTokens(results, row, pieces));
        if (search.beams.length > 0) continue;
        // A finished sentence gives its place to the last one, which has already advanced.
        rows.copyWithin(row, -1).pop();
        for (const name of perSentence) feeds[name] = withoutRow(feeds[name] as Tensor, row);
        for (const { cache } of caches) cache.tensor = withoutRow(cache.tensor, row);
      }
    }
    return all.map(({ search }) => search.best.tokens);
  };
}
