// Decoding speed beside CTranslate2: the same weights, sentences, beam and cores, from text to text.
import { availableParallelism } from "node:os";
import { createLocalEngine } from "../src/engines/local/local-engine.ts";
import type { Pair } from "../src/io/read-pairs.ts";
import { bleu } from "../src/metrics/bleu.ts";
import { sumStatistics } from "../src/metrics/metric.ts";
import { isMarian } from "../src/models/marian/marian-folder.ts";
import { type PeerSettings, startCTranslate2, type Timing } from "./ctranslate2.ts";

const BEAM = 4;
const ROUNDS = 3;
const CORES = availableParallelism();

const REPLICAS = { replicas: CORES, threads: 1 };
const THREADS = { replicas: 1, threads: CORES };

interface Workload {
  readonly sentences: number;
  readonly callsOf: (texts: string[]) => string[][];
  /** The peer gets the fastest of these. */
  readonly settings: readonly PeerSettings[];
}

const WORKLOADS: Record<"batched" | "single", Workload> = {
  batched: {
    sentences: 2000,
    callsOf: (texts) => [texts],
    settings: [...[16, 32, 64].map((batch) => ({ ...REPLICAS, batch })), { ...THREADS, batch: 64 }],
  },
  single: {
    sentences: 200,
    callsOf: (texts) => texts.map((text) => [text]),
    settings: [REPLICAS, THREADS].map((cores) => ({ ...cores, batch: 1 })),
  },
};

export interface Row {
  readonly work: string;
  readonly engine: string;
  readonly sentencesPerSecond: number;
  readonly megabytes: number;
  readonly bleu: number;
}

const fastestFirst = <T extends Timing>(timings: readonly T[]): T[] =>
  timings.toSorted((a, b) => a.seconds - b.seconds);

/** For each workload, the rows of koyu, the peer and the peer with a shortlist: the median of rounds that take turns. */
export async function benchmarkDecoding(model: string, testSet: readonly Pair[]): Promise<Row[][]> {
  const peer = await startCTranslate2(model);
  const hasShortlist = !(await isMarian(model));
  const engine = await createLocalEngine({ model, beam: BEAM, threads: CORES, precision: "int8" });
  async function timeKoyu(calls: readonly string[][]): Promise<Timing> {
    const began = performance.now();
    const outputs: string[] = [];
    for (const texts of calls) outputs.push(...(await engine.translate(texts.map((text) => ({ text, slots: [] })))));
    return { outputs, seconds: (performance.now() - began) / 1000, megabytes: process.resourceUsage().maxRSS / 1024 };
  }

  const rows: Row[][] = [];
  for (const [work, { sentences, callsOf, settings }] of Object.entries(WORKLOADS)) {
    const count = Math.min(sentences, testSet.length);
    const pairs = Array.from({ length: count }, (_, index) => testSet[Math.floor((index * testSet.length) / count)]);
    const calls = callsOf(pairs.map(({ ja }) => ja));
    const trials: (Timing & { setting: PeerSettings })[] = [];
    for (const setting of settings) trials.push({ ...(await peer.time(calls, BEAM, setting)), setting });
    const [{ setting }] = fastestFirst(trials);
    await timeKoyu(calls);

    const [ours, theirs, shortlisted]: Timing[][] = [[], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await timeKoyu(calls));
      theirs.push(await peer.time(calls, BEAM, setting));
      if (hasShortlist) shortlisted.push(await peer.time(calls, BEAM, { ...setting, shortlist: true }));
    }
    const rowOf = (name: string, timings: readonly Timing[]): Row => {
      const { outputs, seconds, megabytes } = fastestFirst(timings)[(ROUNDS - 1) / 2];
      const score = bleu.score(sumStatistics(outputs.map((output, index) => bleu.statistics(output, pairs[index]))));
      return { work, engine: name, sentencesPerSecond: count / seconds, megabytes, bleu: score };
    };
    const peerName = `CTranslate2 int8, ${setting.replicas} × ${setting.threads} threads, batch ${setting.batch}`;
    rows.push([
      rowOf("koyu", ours),
      rowOf(peerName, theirs),
      ...(hasShortlist ? [rowOf("The same with a shortlist", shortlisted)] : []),
    ]);
  }
  await Promise.all([engine.close(), peer.close()]);
  return rows;
}
