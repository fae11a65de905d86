// Runs the tagger on sentences as the translator will read them, and maps what it says back to their own offsets.
import type { Engine } from "../engines/engine.ts";
import { mapInTurns } from "../io/map-in-turns.ts";
import type { Tagging } from "../models/tagger/tags.ts";
import type { Evidence } from "../names/candidate-spans.ts";
import { slotSource } from "../names/fixed-span.ts";
import type { NameTable } from "../names/name-table.ts";
import type { Sentence } from "../names/place.ts";
import { taggerFeatures } from "../names/tagger-features.ts";

export type Tagged = Evidence & Pick<Tagging, "branch">;

function toEvidence({ spans }: Sentence, { entities, inName }: Tagging): Evidence {
  // Stand-ins are shorter than what they stand for.
  const replaced = spans.flatMap(({ start, end, standIn }) =>
    standIn ? [{ start, end, saved: end - start - standIn.length }] : [],
  );
  const toRead = (offset: number): number =>
    replaced.reduce((read, { end, saved }) => (end <= offset ? read - saved : read), offset);
  const toOwn = (read: number): number =>
    replaced.reduce((offset, { start, saved }) => (start < offset ? offset + saved : offset), read);
  return {
    entities: entities.map((entity) => ({ ...entity, start: toOwn(entity.start), end: toOwn(entity.end) })),
    inName: ({ start, end }) =>
      inName.subarray(toRead(start), toRead(end)).reduce((sum, share, _, { length }) => sum + share / length, 0),
  };
}

/** A branch is 1.5 kB a token. Past this many characters, as in one huge line, the translator runs those layers again instead. */
const KEEPS_BRANCHES = 30_000;
const SENTENCES_AT_ONCE = 1000;

export async function tagSentences(
  tagger: NonNullable<Engine["tagger"]>,
  sentences: readonly Sentence[],
  table: NameTable,
  signal?: AbortSignal,
): Promise<Tagged[]> {
  const tagged: Tagged[] = [];
  for (let characters = 0; tagged.length < sentences.length; ) {
    const group = sentences.slice(tagged.length, tagged.length + SENTENCES_AT_ONCE);
    const texts = await mapInTurns(group, (sentence) => {
      const { text } = slotSource(sentence.text, sentence.spans);
      return { text, features: taggerFeatures(text, tagger.usesDictionary ? table : undefined) };
    });
    for (const [index, tagging] of (await tagger.tag(texts, signal)).entries()) {
      characters += texts[index].text.length;
      tagged.push({
        ...toEvidence(group[index], tagging),
        branch: characters > KEEPS_BRANCHES ? undefined : tagging.branch,
      });
    }
  }
  return tagged;
}
