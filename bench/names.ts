// What handling names costs: the whole pipeline's throughput with names on, as a share of that with names off.
import { createTranslator } from "../src/index.ts";

const ROUNDS = 3;

/** Lines a second, on and then off: the median of rounds that take turns, after one to warm up. */
export async function benchmarkNames(lines: readonly string[]): Promise<number[]> {
  const translators = await Promise.all([createTranslator(), createTranslator({ names: "off" })]);
  const speeds: number[][] = [[], []];
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, translator] of translators.entries()) {
      const began = performance.now();
      await translator.translate(lines);
      if (round > 0) speeds[index].push(lines.length / ((performance.now() - began) / 1000));
    }
  }
  await Promise.all(translators.map((translator) => translator.close()));
  return speeds.map((rounds) => rounds.sort((a, b) => a - b)[(ROUNDS - 1) / 2]);
}
