// transformers.js on a Marian model. Each line of standard input is a JSON job, and is answered by a line of JSON.
// It has a process of its own, and is installed in the model's folder, because it brings another ONNX Runtime.
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { OUTPUT_LIMIT } from "../src/search/output-limit.ts";
import { timeCalls } from "./decoding-peer.ts";

export interface Job {
  readonly calls: readonly string[][];
  readonly dtype: "q8" | "fp32";
  readonly batch: number;
}

interface Pipeline {
  (texts: string[], options: object): Promise<{ translation_text: string }[]>;
  readonly tokenizer: { encode(text: string): number[] };
}

const folder = resolve(process.argv[2]);
const { pipeline }: { pipeline(task: string, model: string, options: object): Promise<Pipeline> } = createRequire(
  join(folder, "package.json"),
)("@huggingface/transformers");
const pipelines = new Map<string, Pipeline>();

async function translate(translator: Pipeline, texts: readonly string[], batch: number): Promise<string[]> {
  const longestFirst = [...texts.keys()].sort((a, b) => texts[b].length - texts[a].length);
  const outputs: string[] = [];
  while (longestFirst.length > 0) {
    const indices = longestFirst.splice(0, batch);
    const own = indices.map((index) => texts[index]);
    const limit = OUTPUT_LIMIT.perSourceToken * translator.tokenizer.encode(own[0]).length + OUTPUT_LIMIT.extra;
    const results = await translator(own, { num_beams: 1, max_new_tokens: limit });
    for (const [at, index] of indices.entries()) outputs[index] = results[at].translation_text;
  }
  return outputs;
}

for await (const line of createInterface(process.stdin)) {
  const { calls, dtype, batch }: Job = JSON.parse(line);
  const translator = pipelines.get(dtype) ?? (await pipeline("translation", folder, { dtype, local_files_only: true }));
  pipelines.set(dtype, translator);
  await translate(translator, calls[0].slice(0, 4), batch);
  const timing = await timeCalls(calls, (texts) => translate(translator, texts, batch));
  process.stdout.write(`${JSON.stringify(timing)}\n`);
}
