import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUNDLED_MODEL } from "../../src/models/model-files.ts";
import { Random } from "../../src/tensor/random.ts";
import { encodeSafetensors } from "../../src/tensor/safetensors.ts";
import { randomTensor } from "./tensors.ts";

const WIDTH = 16;
const INNER = 24;

/** A random two-layer BERT in the hub's layout, with the bundled model's tokenizer. */
export function writeTinyEncoder(folder: string) {
  const tokenizer = readFileSync(join(BUNDLED_MODEL, "tokenizer.json"), "utf8");
  const config = {
    model_type: "bert",
    vocab_size: JSON.parse(tokenizer).model.vocab.length,
    hidden_size: WIDTH,
    num_hidden_layers: 2,
    num_attention_heads: 2,
    intermediate_size: INNER,
    max_position_embeddings: 128,
    type_vocab_size: 2,
  };
  const random = new Random(7);
  const tensors = new Map();
  const add = (name, scale, offset, ...dims) => {
    const tensor = randomTensor(random, ...dims);
    tensors.set(`bert.${name}`, { ...tensor, data: tensor.data.map((value) => value * scale + offset) });
  };
  const layer = (name, ...dims) => {
    add(`${name}.weight`, 0.2, dims.length === 1 ? 1 : 0, ...dims);
    add(`${name}.bias`, 0.1, 0, dims[0]);
  };
  add("embeddings.word_embeddings.weight", 1, 0, config.vocab_size, WIDTH);
  add("embeddings.position_embeddings.weight", 0.3, 0, 128, WIDTH);
  add("embeddings.token_type_embeddings.weight", 0.3, 0, 2, WIDTH);
  layer("embeddings.LayerNorm", WIDTH);
  for (const block of ["encoder.layer.0", "encoder.layer.1"]) {
    for (const name of ["self.query", "self.key", "self.value", "output.dense"])
      layer(`${block}.attention.${name}`, WIDTH, WIDTH);
    layer(`${block}.attention.output.LayerNorm`, WIDTH);
    layer(`${block}.intermediate.dense`, INNER, WIDTH);
    layer(`${block}.output.dense`, WIDTH, INNER);
    layer(`${block}.output.LayerNorm`, WIDTH);
  }
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "config.json"), JSON.stringify(config));
  writeFileSync(join(folder, "tokenizer.json"), tokenizer);
  writeFileSync(join(folder, "model.safetensors"), Buffer.concat(encodeSafetensors({ tensors, metadata: {} })));
  return folder;
}

export const TINY_PAIRS = [
  ["猫が好きです。", "I like cats."],
  ["犬が好きです。", "I like dogs."],
  ["雨が降っている。", "It is raining."],
  ["駅はどこですか。", "Where is the station?"],
  ["彼は本を読んだ。", "He read a book."],
  ["これは500円です。", "This is 500 yen."],
  ["明日また来ます。", "I will come again tomorrow."],
  ["水をください。", "Some water, please."],
];
