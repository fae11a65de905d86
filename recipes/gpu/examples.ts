// Corpora as flat arrays of token ids, which is all that the GPU trainer knows of text.
import type { MarkedText } from "../../src/io/read-entities.ts";
import type { Pair } from "../../src/io/read-pairs.ts";
import { type MarkedSource, SourceTokenizer } from "../../src/models/source-tokenizer.ts";
import { SLOT_COUNT, slotId } from "../../src/models/special-tokens.ts";
import type { TaggerConfig } from "../../src/models/tagger/config.ts";
import { taggerFeeds, taggerInputs } from "../../src/models/tagger/tagger-model.ts";
import { tagsOf } from "../../src/models/tagger/tags.ts";
import { TargetTokenizer } from "../../src/models/target-tokenizer.ts";
import { nameSpans } from "../../src/names/find-fixed-spans.ts";
import { slotSource } from "../../src/names/fixed-span.ts";
import type { NameTable } from "../../src/names/name-table.ts";
import { taggerFeatures } from "../../src/names/tagger-features.ts";
import { findWholeWords } from "../../src/names/whole-words.ts";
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
  return examples.map(({ source, target }) => ({
    ...sourceArrays(source),
    targetLength: [target.length],
    targetIds: target,
  }));
}

/** Names are marked in the source and spelt out in the target, where `pointed` gives each piece's slot token or PAD. */
export async function pointingArrays(model: Tokenizers, pairs: readonly Pair[], random: Random): Promise<Arrays[]> {
  const marked = pairs.map(({ ja, en, names }) => {
    const spans = nameSpans(ja, names).slice(0, SLOT_COUNT);
    const slots = random.shuffled(Array(SLOT_COUNT).keys());
    const places = spans.flatMap(({ target }, index) =>
      findWholeWords(en, target)
        .slice(0, 1)
        .map((place) => ({ ...place, slot: slots[index] })),
    );
    return { source: slotSource(ja, spans, slots), en, places };
  });
  const sources = await new SourceTokenizer(model.sourceTokenizer).encode(marked.map(({ source }) => source));
  // No piece crosses a word's edge, so the pieces of a prefix are a prefix of the pieces.
  const texts = marked.flatMap(({ en, places }) => [
    en,
    ...places.flatMap(({ start, end }) => [en.slice(0, start).trimEnd(), en.slice(0, end)]),
  ]);
  const encoded = (await new TargetTokenizer(model.targetTokenizer).encode(texts)).values();
  const next = (): number[] => encoded.next().value as number[];
  return marked.map(({ places }, index) => {
    const targetIds = next();
    const pointed = new Uint16Array(targetIds.length);
    for (const { slot } of places) pointed.fill(slotId(slot), next().length, next().length);
    return { ...sourceArrays(sources[index]), targetLength: [targetIds.length], targetIds, pointed };
  });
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
