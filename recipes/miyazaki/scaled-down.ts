// The paper's three recipes, cut down to what a CPU trains in equal numbers of steps. Optimisers and rates stay the paper's.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { trainCommand } from "../../src/cli/train.ts";
import { PREPARED } from "../data/data-files.ts";

const DECODER = { targetVocabulary: 4000, decoderLayers: 2, decoderHeads: 6, decoderFeedForward: 1024 };
const PRETRAINED = {
  encoder: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
  encoderLayers: 8,
  sourceVocabulary: 16_000,
};
/** Three trained layers cost about as much as six frozen and two trained ones. */
const NEW = { encoder: { layers: 3, width: 384, heads: 6, feedForward: 1536 }, sourceVocabulary: 6000 };

/** Trains a recipe on the Kyoto sentences, or goes on with it, and gives its best model's folder. */
export async function trainScaledDown(recipe: string, steps: number): Promise<string> {
  const { optimizer, learningRate, method } = JSON.parse(
    await readFile(new URL(`${recipe}.json`, import.meta.url), "utf8"),
  );
  const folder = join(PREPARED, "..", `table2-${steps}`);
  const config = {
    output: recipe,
    model: { ...(recipe === "pretrained" ? PRETRAINED : NEW), ...DECODER },
    train: [join(PREPARED, "kyoto-names-train.jsonl")],
    dev: join(PREPARED, "kyoto-names-dev.jsonl"),
    ...{ optimizer, learningRate, method, steps },
    fineTuneEncoder: 2,
    warmupSteps: Math.ceil(steps / 30),
    decayShare: 0.3,
    sampledSoftmax: 500,
    batchTokens: 600,
    evaluateEvery: Math.ceil(steps / 3),
    checkpointEvery: 200,
  };
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, `${recipe}.json`), JSON.stringify(config, null, 2));
  await trainCommand(join(folder, `${recipe}.json`), {});
  return join(folder, recipe, "best");
}
