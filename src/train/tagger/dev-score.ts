// Entity F1 of a tagger's folder.
import { createNameTagger } from "../../engines/local/name-tagger.ts";
import type { MarkedText } from "../../io/read-entities.ts";
import { entityF1 } from "../../metrics/entity-f1.ts";
import { readNameTable } from "../../names/name-table.ts";
import { taggerFeatures } from "../../names/tagger-features.ts";

/** Each sentence's statistics. `base` is the translator whose layers the tagger shares, if any. */
export async function entityStatistics(
  folder: string,
  base: string | undefined,
  texts: readonly MarkedText[],
  threads: number,
): Promise<number[][]> {
  const tagger = await createNameTagger(folder, base, threads);
  try {
    const table = tagger.usesDictionary ? await readNameTable() : undefined;
    const found = await tagger.tag(texts.map(({ text }) => ({ text, features: taggerFeatures(text, table) })));
    return found.map(({ entities }, index) => entityF1.statistics(entities, texts[index].entities));
  } finally {
    await tagger.close();
  }
}
