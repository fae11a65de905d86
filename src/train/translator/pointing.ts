// Examples that teach the decoder to point at marked names in a given translation.
import type { Pair } from "../../io/read-pairs.ts";
import { fold } from "../../japanese/fold.ts";
import type { SourceTokenizer } from "../../models/source-tokenizer.ts";
import { PAD, SLOT_COUNT, slotId } from "../../models/special-tokens.ts";
import type { TargetTokenizer } from "../../models/target-tokenizer.ts";
import { nameSpans } from "../../names/find-fixed-spans.ts";
import { slotSource } from "../../names/fixed-span.ts";
import { findWholeWords } from "../../names/whole-words.ts";
import type { Random } from "../../tensor/random.ts";
import type { Example } from "./example.ts";

/** Every listed name is marked in the source. One that the translation lacks has no pieces. */
export async function pointingExamples(
  pairs: readonly Pair[],
  tokenizers: { source: SourceTokenizer; target: TargetTokenizer },
  random: Random,
): Promise<Example[]> {
  const marked = pairs.map(({ ja, en, names }) => {
    const text = fold(ja);
    const spans = nameSpans(text, names).slice(0, SLOT_COUNT);
    const slots = random.shuffled(Array(SLOT_COUNT).keys());
    const places = spans.flatMap(({ target }, index) =>
      findWholeWords(en, target)
        .slice(0, 1)
        .map((place) => ({ ...place, slot: slots[index] })),
    );
    return { source: slotSource(text, spans, slots), en, places };
  });
  const sources = await tokenizers.source.encode(marked.map(({ source }) => source));
  // No piece crosses a word's edge, so the pieces of a prefix are a prefix of the pieces.
  const texts = marked.flatMap(({ en, places }) => [
    en,
    ...places.flatMap(({ start, end }) => [en.slice(0, start).trimEnd(), en.slice(0, end)]),
  ]);
  const encoded = (await tokenizers.target.encode(texts)).values();
  const next = (): number[] => encoded.next().value as number[];
  return marked.map(({ places }, index) => {
    const target = next();
    const pointed = target.map(() => PAD);
    for (const { slot } of places) pointed.fill(slotId(slot), next().length, next().length);
    return { source: sources[index], target, pointed };
  });
}
