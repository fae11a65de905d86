// Writes what train.py reads to runs/gpu: an untrained teacher and student, each with a tagger, and the examples.
import { basename, join } from "node:path";
import { readEntities } from "../../src/io/read-entities.ts";
import { readPairs } from "../../src/io/read-pairs.ts";
import { writeAtomically } from "../../src/io/write-atomically.ts";
import { ENCODER } from "../../src/models/bert.ts";
import { writeModel } from "../../src/models/model-folder.ts";
import { SourceTokenizer } from "../../src/models/source-tokenizer.ts";
import type { TaggerConfig } from "../../src/models/tagger/config.ts";
import { writeTagger } from "../../src/models/tagger/tagger-folder.ts";
import { readNameTable } from "../../src/names/name-table.ts";
import { Random } from "../../src/tensor/random.ts";
import { encodeSafetensors, type Tensors } from "../../src/tensor/safetensors.ts";
import type { TranslatorTraining } from "../../src/train/config.ts";
import type { Corpus } from "../../src/train/corpus-mix.ts";
import { newTagger } from "../../src/train/tagger/new-tagger.ts";
import { type MixedPair, POOL_SIZE } from "../../src/train/translator/batches.ts";
import { startingModel } from "../../src/train/translator/starting-model.ts";
import { PREPARED } from "../data/data-files.ts";
import { type Arrays, taggingArrays, translationArrays } from "./examples.ts";
import { TAGGER_CLASSES, taggerTraining, translatorTraining, WORK } from "./folders.ts";
import { newTeacher } from "./teacher.ts";

const random = new Random(1);
const prepared = (name: string): string => join(PREPARED, `${name}.jsonl`);

/** A corpus with no passes is a dev set. */
async function writeExamples<Item>(
  path: string,
  passes: number,
  items: readonly Item[],
  encode: (items: readonly Item[]) => Promise<Arrays[]>,
): Promise<void> {
  const pools: Arrays[][] = [];
  for (let start = 0; start < items.length; start += POOL_SIZE)
    pools.push(await encode(items.slice(start, start + POOL_SIZE)));
  const examples = pools.flat();
  const tensors: Tensors = new Map();
  for (const name of Object.keys(examples[0])) {
    const data = new Uint16Array(examples.reduce((size, example) => size + example[name].length, 0));
    for (let index = 0, at = 0; index < examples.length; at += examples[index++][name].length)
      data.set(examples[index][name], at);
    tensors.set(name, { type: "uint16", data, dims: [data.length] });
  }
  const file = join(WORK, `${basename(path, ".jsonl")}.safetensors`);
  await writeAtomically(file, encodeSafetensors({ tensors, metadata: { passes: String(passes) } }));
}

/** A tagger that reads the last layer of the translator in `folder`. */
async function addTagger(folder: string, layers: number): Promise<TaggerConfig> {
  const model = { ...taggerTraining.model, encoder: folder, encoderLayers: layers, sharedLayers: layers };
  const { config, tensors } = await newTagger({ ...taggerTraining, model }, TAGGER_CLASSES);
  const own = new Map([...tensors].filter(([name]) => !name.startsWith(`${ENCODER}.`)));
  await writeTagger(join(folder, "tagger"), { config, tensors: own });
  return config;
}

async function readCorpus({
  path,
  passes,
  ...use
}: TranslatorTraining["train"][number]): Promise<Corpus<MixedPair> & { path: string }> {
  return { path, passes, items: (await readPairs(path)).map((pair) => ({ pair, ...use })) };
}
const corpora = await Promise.all(translatorTraining.train.map(readCorpus));
const student = await startingModel(translatorTraining, corpora);
const teacher = await newTeacher(student, random);
await writeModel(join(WORK, "teacher"), teacher);
await addTagger(join(WORK, "teacher"), teacher.config.encoder.num_hidden_layers);
await writeModel(join(WORK, "student"), student);
const tagger = {
  config: await addTagger(join(WORK, "student"), student.config.encoder.num_hidden_layers),
  tokenizer: new SourceTokenizer(student.sourceTokenizer),
  table: await readNameTable(),
};

const devSets = ["everyday", "talk", "news", "kyoto", "pointing"].map((name) =>
  readCorpus({ path: prepared(`dev-${name}`), passes: 0, slotRate: 1, point: name === "pointing" }),
);
for (const { path, passes, items } of [...corpora, ...(await Promise.all(devSets))])
  await writeExamples(path, passes, items, (pairs) => translationArrays(student, pairs, random));

const taggerCorpora = [
  ...taggerTraining.train,
  { path: prepared("tagger-unlabelled"), passes: 0.6, style: undefined },
  { path: taggerTraining.dev, passes: 0, style: 0 },
];
for (const { path, passes, style } of taggerCorpora)
  await writeExamples(path, passes, await readEntities(path), (texts) => taggingArrays(tagger, texts, style));
