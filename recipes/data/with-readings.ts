// More sentences for a tagger: names followed by their readings in brackets, which are no part of them.
import { toHiragana } from "wanakana";
import type { MarkedText } from "../../src/io/read-entities.ts";
import type { Pair } from "../../src/io/read-pairs.ts";
import { replaceSpans } from "../../src/japanese/span.ts";
import type { Random } from "../../src/tensor/random.ts";

const SHARE = 0.06;

/** A reading is made from the name's English, so a tagger learns only its shape. */
export function withReadings({ text, entities }: MarkedText, names: Pair["names"], random: Random): MarkedText {
  const read = replaceSpans(text, entities, ({ start, end }) => {
    const name = text.slice(start, end);
    const kana = toHiragana(names.find(({ ja }) => ja === name)?.en.split(/[ -]/)[0] ?? "");
    if (!/\p{sc=Han}$/u.test(name) || !/^[ぁ-ゖ]+$/.test(kana) || !random.chance(SHARE)) return name;
    return name + random.pick([`(${kana})`, `(${kana})`, `《${kana}》`]);
  });
  const moved = entities.map((entity, index) => {
    const { start } = read.spans[index];
    return { ...entity, start, end: start + entity.end - entity.start };
  });
  return { text: read.text, entities: moved };
}
