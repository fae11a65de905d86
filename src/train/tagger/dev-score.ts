// What a tagger's folder finds in a corpus, and its entity F1.
import { createNameTagger } from "../../engines/local/name-tagger.ts";
import type { MarkedText } from "../../io/read-entities.ts";
import { entityF1 } from "../../metrics/entity-f1.ts";
import { readNameTable } from "../../names/name-table.ts";
import { taggerFeatures } from "../../names/tagger-features.ts";

/** A tagging holds a state for each token, so a whole corpus of them would not fit in memory. */
const TEXTS_AT_ONCE = 4000;

/** `base` is the translator whose layers the tagger shares, if any. */
export async function tagTexts(
  folder: string,
  base: string | undefined,
  texts: readonly { readonly text: string }[],
  threads: number,
): Promise<MarkedText[]> {
  const tagger = await createNameTagger(folder, base, threads);
  try {
    const table = tagger.usesDictionary ? await readNameTable() : undefined;
    const tagged: MarkedText[] = [];
    while (tagged.length < texts.length) {
      const some = texts.slice(tagged.length, tagged.length + TEXTS_AT_ONCE);
      const found = await tagger.tag(some.map(({ text }) => ({ text, features: taggerFeatures(text, table) })));
      tagged.push(...some.map(({ text }, index) => ({ text, entities: found[index].entities })));
    }
    return tagged;
  } finally {
    await tagger.close();
  }
}

/** Each sentence's statistics. */
export async function entityStatistics(
  folder: string,
  base: string | undefined,
  texts: readonly MarkedText[],
  threads: number,
): Promise<number[][]> {
  const tagged = await tagTexts(folder, base, texts, threads);
  return tagged.map(({ entities }, index) => entityF1.statistics(entities, texts[index].entities));
}
