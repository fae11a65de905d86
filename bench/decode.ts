// Decoding speed beside a peer: the same weights, sentences, beam and cores, from text to text.
import { availableParallelism } from "node:os";
import { createLocalEngine } from "../src/engines/local/local-engine.ts";
import type { Pair } from "../src/io/read-pairs.ts";
import { bleu } from "../src/metrics/bleu.ts";
import { sumStatistics } from "../src/metrics/metric.ts";
import { type Contender, type Peer, type Timing, timeCalls, type Work } from "./decoding-peer.ts";

const ROUNDS = 3;

const WORKLOADS: Record<Work, { share: number; callsOf: (texts: string[]) => string[][] }> = {
  batched: { share: 1, callsOf: (texts) => [texts] },
  single: { share: 0.1, callsOf: (texts) => texts.map((text) => [text]) },
};

export interface Row {
  readonly work: Work;
  readonly engine: string;
  readonly sentencesPerSecond: number;
  readonly megabytes: number;
  readonly bleu: number;
  /** In a sentence, on average. It shows that random weights gave each engine as much to write. */
  readonly words: number;
}

const fastestFirst = <T extends Timing>(timings: readonly T[]): T[] =>
  timings.toSorted((a, b) => a.seconds - b.seconds);

/** The median timing of koyu, of the peer's fastest setting and of its variants, over rounds that take turns. */
async function race(koyu: Contender, settings: readonly Contender[], calls: string[][]): Promise<[string, Timing][]> {
  const trials: (Timing & { setting: Contender })[] = [];
  for (const setting of settings) trials.push({ ...(await setting.time(calls)), setting });
  const [{ setting }] = fastestFirst(trials);
  await koyu.time(calls);

  const timings = new Map([koyu, setting, ...(setting.variants ?? [])].map((contender) => [contender, [] as Timing[]]));
  for (let round = 0; round < ROUNDS; round++)
    for (const [contender, own] of timings) own.push(await contender.time(calls));
  return Array.from(timings, ([{ name }, own]) => [name, fastestFirst(own)[(ROUNDS - 1) / 2]]);
}

/** For each workload, koyu's row, then the peer's. It closes the peer. */
export async function benchmarkDecoding(
  model: string,
  peer: Peer,
  testSet: readonly Pair[],
  sentences: number,
): Promise<Row[][]> {
  const engine = await createLocalEngine({
    model,
    beam: peer.beam,
    threads: availableParallelism(),
    precision: "int8",
  });
  const koyu: Contender = {
    name: "koyu",
    time: (calls) => timeCalls(calls, (texts) => engine.translate(texts.map((text) => ({ text, slots: [] })))),
  };

  const rows: Row[][] = [];
  for (const work of Object.keys(WORKLOADS) as Work[]) {
    const { share, callsOf } = WORKLOADS[work];
    const count = Math.min(Math.ceil(share * sentences), testSet.length);
    const pairs = Array.from({ length: count }, (_, index) => testSet[Math.floor((index * testSet.length) / count)]);
    const results = await race(koyu, peer.settings[work], callsOf(pairs.map(({ ja }) => ja)));
    rows.push(
      results.map(([name, { outputs, seconds, megabytes }]) => ({
        work,
        engine: name,
        sentencesPerSecond: count / seconds,
        megabytes,
        bleu: bleu.score(sumStatistics(outputs.map((output, index) => bleu.statistics(output, pairs[index])))),
        words: outputs.join(" ").split(" ").length / count,
      })),
    );
  }
  await Promise.all([engine.close(), peer.close()]);
  return rows;
}
