// More sentences for a tagger: the same ones, with other names of the same class.
import type { MarkedText } from "../../src/io/read-entities.ts";
import { fold } from "../../src/japanese/fold.ts";
import { replaceSpans } from "../../src/japanese/span.ts";
import type { Random } from "../../src/tensor/random.ts";
import type { Entry } from "./dictionaries.ts";

const ENAMDICT_CLASSES = { person: ["h"], organization: ["c", "o"], product: ["pr", "wk"], facility: ["st"] };

export function swapEntities(
  texts: readonly MarkedText[],
  listed: readonly Entry[],
  copies: number,
  random: Random,
): MarkedText[] {
  const seen = new Map<string, string[]>();
  for (const { text, entities } of texts)
    for (const { start, end, class: name } of entities)
      seen.set(name, [...(seen.get(name) ?? []), text.slice(start, end)]);
  const fromDictionary = new Map(
    Object.entries(ENAMDICT_CLASSES).map(([name, classes]) => [
      name,
      listed.filter(({ tags }) => tags.some((tag) => classes.includes(tag))).map(({ ja }) => fold(ja)),
    ]),
  );
  const another = (name: string): string =>
    random.pick((random.chance(0.3) && fromDictionary.get(name)) || (seen.get(name) as string[]));
  const swap = ({ text, entities }: MarkedText): MarkedText => {
    const swapped = replaceSpans(text, entities, (entity) =>
      random.chance(0.7) ? another(entity.class) : text.slice(entity.start, entity.end),
    );
    return {
      text: swapped.text,
      entities: swapped.spans.map((span, index) => ({ ...span, class: entities[index].class })),
    };
  };
  const named = texts.filter(({ entities }) => entities.length > 0);
  return Array.from({ length: copies }, () => named.map(swap)).flat();
}
