// Aligns on a pool of threads. This thread only tokenises.
import type { Aligner } from "../../models/aligner.ts";
import type { ModelConfig } from "../../models/config.ts";
import type { SourceText, SourceTokenizer } from "../../models/source-tokenizer.ts";
import type { TargetTokenizer } from "../../models/target-tokenizer.ts";
import type { GivenTargets } from "./batch-aligner.ts";
import type { ModelPool } from "./model-pool.ts";

/** Neither task has beams. These size their batches, so that an abort never waits long. */
const ROWS_PER_SENTENCE = { likelihoods: 32, point: 4 };

/** What lies beyond the model's positions is not read. */
export function alignerOn(
  pool: ModelPool,
  config: ModelConfig,
  sourceTokenizer: SourceTokenizer,
  targetTokenizer: TargetTokenizer,
): Aligner {
  const [longestSource, longestTarget] = [config.encoder, config.decoder].map(
    ({ max_position_embeddings: positions }) => positions - 2,
  );

  async function run(
    task: keyof typeof ROWS_PER_SENTENCE,
    sources: readonly SourceText[],
    targets: readonly number[][][],
    signal?: AbortSignal,
  ): Promise<Float32Array[]> {
    const sentences = (await sourceTokenizer.encode(sources)).map(({ ids, marks }, index) => ({
      ids: ids.slice(0, longestSource),
      marks: marks.filter(({ end }) => end <= longestSource),
      targets: targets[index].map((target) => target.slice(0, longestTarget)),
    }));
    return pool.runBatched<GivenTargets, Float32Array>(task, sentences, () => ROWS_PER_SENTENCE[task], signal);
  }

  const point: Aligner["point"] = async (requests, signal) => {
    const targets = await targetTokenizer.encodeWithSpans(requests.map(({ target }) => target));
    const sources = requests.map(({ source }) => source);
    const ids = targets.map((target) => [target.ids]);
    return (await run("point", sources, ids, signal)).map((logProbabilities, index) => ({
      pieces: targets[index].spans.slice(0, longestTarget),
      logProbabilities,
    }));
  };

  return {
    async likelihoods(requests, signal) {
      const targets = await Promise.all(requests.map((request) => targetTokenizer.encode([...request.targets])));
      const sources = requests.map(({ source }) => ({ text: source, slots: [] }));
      return run("likelihoods", sources, targets, signal);
    },
    point: config.koyu_points ? point : undefined,
  };
}
