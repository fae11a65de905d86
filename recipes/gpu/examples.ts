// Corpora as flat arrays of token ids, which is all that the GPU trainer knows of text.
import type { MarkedText } from "../../src/io/read-entities.ts";
import type { MarkedSource, SourceTokenizer } from "../../src/models/source-tokenizer.ts";
import type { TaggerConfig } from "../../src/models/tagger/config.ts";
import { taggerFeeds, taggerInputs } from "../../src/models/tagger/tagger-model.ts";
import { tagsOf } from "../../src/models/tagger/tags.ts";
import type { NameTable } from "../../src/names/name-table.ts";
import { taggerFeatures } from "../../src/names/tagger-features.ts";
import type { Random } from "../../src/tensor/random.ts";
import { exampleEncoder, type MixedPair, type Tokenizers } from "../../src/train/translator/batches.ts";

/** An example's arrays by name. Those of all examples are stored end to end. */
export type Arrays = Record<string, ArrayLike<number>>;

const UNLABELLED = 255;

function sourceArrays({ ids, marks }: MarkedSource): Arrays {
  const slotBits = new Uint16Array(ids.length);
  for (const { slot, start, end } of marks) for (let token = start; token < end; token++) slotBits[token] |= 1 << slot;
  return { sourceLength: [ids.length], sourceIds: ids, slotBits };
}

export async function translationArrays(
  model: Tokenizers,
  pairs: readonly MixedPair[],
  random: Random,
): Promise<Arrays[]> {
  const examples = await exampleEncoder(model)(pairs, random);
  return examples.map(({ source, target, pointed }) => ({
    ...sourceArrays(source),
    targetLength: [target.length],
    targetIds: target,
    ...(pointed && { pointed }),
  }));
}

/** `style` is left out for text that has no labels. */
export async function taggingArrays(
  tagger: { readonly config: TaggerConfig; readonly tokenizer: SourceTokenizer; readonly table: NameTable },
  texts: readonly MarkedText[],
  style?: number,
): Promise<Arrays[]> {
  const featured = texts.map(({ text }) => ({ text, features: taggerFeatures(text, tagger.table, style) }));
  return (await taggerInputs(tagger.tokenizer, featured)).map((input, index) => {
    const { ids, length, tokenOfUnit } = input;
    const { data, dims } = taggerFeeds(tagger.config, [input], ids.length).feeds.features;
    const tags = tagsOf(texts[index].entities, tagger.config.classes, length);
    return {
      ...sourceArrays({ ids, marks: [] }),
      textLength: [length],
      features: (data as Int32Array).subarray(dims[1]),
      tokenOfUnit,
      tags: style === undefined ? tags.fill(UNLABELLED) : tags,
    };
  });
}
