// Training speed beside PyTorch: the same model, frozen layers, batches and cores, a step of each in turn.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import type { Pair } from "../src/io/read-pairs.ts";
import type { ModelConfig } from "../src/models/config.ts";
import { BUNDLED_MODEL } from "../src/models/model-files.ts";
import type { TaggerConfig } from "../src/models/tagger/config.ts";
import { Random } from "../src/tensor/random.ts";
import type { Feeds } from "../src/tensor/session.ts";
import { NEW_RUN } from "../src/train/checkpoint.ts";
import { readTrainingConfig, type TaggerTraining, type TranslatorTraining } from "../src/train/config.ts";
import { allocateParameters } from "../src/train/parameters.ts";
import { Stepper } from "../src/train/stepper.ts";
import { batchFeeds } from "../src/train/tagger/objective.ts";
import { taggerTask } from "../src/train/tagger/task.ts";
import type { Task } from "../src/train/task.ts";
import { lossFeeds } from "../src/train/translator/objective.ts";
import { drawCandidates } from "../src/train/translator/sampled-softmax.ts";
import { translatorTask } from "../src/train/translator/task.ts";
import { beside, startPeer } from "./peer-process.ts";

const [WARM_STEPS, TIMED_STEPS] = [2, 8];

/** Labels a second for koyu, PyTorch in float32, and PyTorch in bfloat16 if the processor has it. */
async function race<Example>(
  config: TranslatorTraining | TaggerTraining,
  task: Task<Example>,
  model: string,
  feedsOf: (examples: Example[]) => Feeds,
): Promise<number[]> {
  const peer = startPeer<number>([beside("pytorch_peer.py"), config.task, model, String(config.fineTuneEncoder)]);
  const stepper = new Stepper(config, task, allocateParameters(task, config), availableParallelism());
  const stream = task.batches(NEW_RUN.position);
  let [labels, seconds] = [0, [0, 0, 0]];
  for (let step = 1; step <= WARM_STEPS + TIMED_STEPS; step++) {
    const batches: Example[][] = [];
    while (batches.length < config.batchesPerStep) batches.push((await stream.next()).value.examples);
    const [count, began] = [task.labelCount(batches.flat()), performance.now()];
    await stepper.step(step, batches, count);
    const times = [(performance.now() - began) / 1000];
    for (const bfloat16 of [false, true]) times.push(await peer.ask({ batches: batches.map(feedsOf), bfloat16 }));
    if (step > WARM_STEPS) [labels, seconds] = [labels + count, seconds.map((sum, at) => sum + times[at])];
  }
  peer.close();
  await stepper.close();
  return seconds.filter((sum) => sum > 0).map((sum) => labels / sum);
}

/** Each recipe's own settings, on these pairs. */
export async function benchmarkTraining(pairs: readonly Pair[]): Promise<Record<string, number[]>> {
  const output = await mkdtemp(join(tmpdir(), "koyu-bench-"));
  const path = join(output, "corpus.jsonl");
  const records = pairs.map((pair) => ({ ...pair, text: pair.ja, entities: [{ span: [0, 1], type: "other" }] }));
  await writeFile(path, records.map((record) => JSON.stringify(record)).join("\n"));
  const own = { output, dev: path, train: [{ path, passes: 1, slotRate: 1, point: false, style: 0 }] };
  const recipe = async <Config>(name: string): Promise<Config> =>
    ({ ...(await readTrainingConfig(beside(`../recipes/${name}.json`))), ...own }) as Config;

  const translating = { ...(await recipe<TranslatorTraining>("bundled/continue")), model: BUNDLED_MODEL };
  const translator = await translatorTask(translating);
  const shape = translator.modelConfig as ModelConfig;
  const bundled = await race(translating, translator, join(output, "start"), (examples) => {
    const head = translating.sampledSoftmax as number;
    return lossFeeds(shape, examples, drawCandidates(examples, shape.decoder.vocab_size, head, new Random(1)), 1);
  });

  const tagging = await recipe<TaggerTraining>("takai/bert-ner");
  const tagger = await taggerTask(tagging);
  const feedsOf = (examples: Parameters<typeof batchFeeds>[1]): Feeds =>
    batchFeeds(tagger.modelConfig as TaggerConfig, examples).feeds;
  const bertNer = await race(tagging, tagger, tagging.model.encoder as string, feedsOf);
  await rm(output, { recursive: true });
  return { "The bundled recipe": bundled, "BERT-NER": bertNer };
}
