// An endless stream of batches of sentences with nearly equal lengths, which can be entered at any position.
import { InputError } from "../../errors.ts";
import type { Pair } from "../../io/read-pairs.ts";
import { fold } from "../../japanese/fold.ts";
import type { TranslationModel } from "../../models/model-folder.ts";
import { SourceTokenizer } from "../../models/source-tokenizer.ts";
import { TargetTokenizer } from "../../models/target-tokenizer.ts";
import { Random } from "../../tensor/random.ts";
import type { TranslatorTraining } from "../config.ts";
import { type Corpus, epochItems } from "../corpus-mix.ts";
import { STREAMS } from "../streams.ts";
import type { Position } from "../task.ts";
import { type Example, labelCount } from "./example.ts";
import { pointingExamples } from "./pointing.ts";
import { type SlottedPair, slotPair } from "./slot-pair.ts";

export interface MixedPair {
  readonly pair: Pair;
  /** Without one, nothing is slotted, not even numbers. */
  readonly slotRate?: number;
  /** Whether it teaches pointing. */
  readonly point?: boolean;
}

export function trainingText({ pair, slotRate }: MixedPair, random: Random): SlottedPair {
  if (slotRate !== undefined) return slotPair(pair, slotRate, random);
  return { source: { text: fold(pair.ja), slots: [] }, target: pair.en };
}

export type Corpora = readonly Corpus<MixedPair>[];

/** How many pairs are tokenised and sorted together. */
export const POOL_SIZE = 100_000;

export type Tokenizers = Pick<TranslationModel, "sourceTokenizer" | "targetTokenizer">;

export function exampleEncoder(model: Tokenizers): (pairs: readonly MixedPair[], random: Random) => Promise<Example[]> {
  const sourceTokenizer = new SourceTokenizer(model.sourceTokenizer);
  const targetTokenizer = new TargetTokenizer(model.targetTokenizer);
  return async (pairs, random) => {
    const slotted = pairs.filter(({ point }) => !point).map((pair) => trainingText(pair, random));
    const [sources, targets] = await Promise.all([
      sourceTokenizer.encode(slotted.map(({ source }) => source)),
      targetTokenizer.encode(slotted.map(({ target }) => target)),
    ]);
    const pointing = pairs.flatMap(({ pair, point }) => (point ? [pair] : []));
    return [
      ...sources.map((source, index) => ({ source, target: targets[index] })),
      ...(await pointingExamples(pointing, { source: sourceTokenizer, target: targetTokenizer }, random)),
    ];
  };
}

/** A batch holds at most `tokens` on each side, on average, padding included. */
export function bucket(examples: readonly Example[], tokens: number): Example[][] {
  // Bands of target length widen with the length. Sources run up one band and down the next, so neighbours stay alike.
  const band = ({ target }: Example): number => Math.round(8 * Math.log(target.length + 1));
  const sorted = examples
    .map((example) => ({ example, band: band(example), length: example.source.ids.length }))
    .sort((a, b) => a.band - b.band || (a.length - b.length) * (a.band % 2 ? -1 : 1));
  const batches: Example[][] = [];
  let [batch, sourceLength, targetLength]: [Example[], number, number] = [[], 0, 0];
  for (const { example, length } of sorted) {
    sourceLength = Math.max(sourceLength, length);
    targetLength = Math.max(targetLength, labelCount(example));
    if (batches.length === 0 || (batch.length + 1) * (sourceLength + targetLength) > 2 * tokens) {
      [batch, sourceLength, targetLength] = [[], length, labelCount(example)];
      batches.push(batch);
    }
    batch.push(example);
  }
  return batches;
}

type Batching = Pick<TranslatorTraining, "seed" | "batchTokens" | "longestSentence">;

/** Each batch comes with the position of the one after it. */
export async function* batchStream(
  corpora: Corpora,
  model: Tokenizers,
  { seed, batchTokens, longestSentence }: Batching,
  from: Position,
): AsyncGenerator<{ examples: Example[]; next: Position }, never> {
  const encode = exampleEncoder(model);
  const fits = (example: Example): boolean =>
    Math.max(example.source.ids.length, labelCount(example)) <= longestSentence;
  for (let { epoch, pool, batch } = from; ; epoch++, pool = 0) {
    const pairs = epochItems(corpora, seed, epoch);
    const poolCount = Math.ceil(pairs.length / POOL_SIZE);
    const poolSize = Math.ceil(pairs.length / poolCount);
    for (; pool < poolCount; pool++, batch = 0) {
      const random = new Random(seed, STREAMS.pool, epoch, pool);
      const examples = (await encode(pairs.slice(pool * poolSize, (pool + 1) * poolSize), random)).filter(fits);
      if (examples.length === 0)
        throw new InputError(`no training pair is within longestSentence (${longestSentence})`);
      const batches = random.shuffled(bucket(examples, batchTokens));
      for (; batch < batches.length; batch++)
        yield { examples: batches[batch], next: { epoch, pool, batch: batch + 1 } };
    }
  }
}

/** In the first epoch. Later ones may differ by a few, where they slot other names. */
export async function batchesPerEpoch(corpora: Corpora, model: Tokenizers, batching: Batching): Promise<number> {
  const stream = batchStream(corpora, model, batching, { epoch: 0, pool: 0, batch: 0 });
  let count = 0;
  while ((await stream.next()).value.next.epoch === 0) count++;
  return count;
}
