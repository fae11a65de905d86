// Puts inline tags around words that both sides of a pair are known to share.
import type { Pair } from "../../src/io/read-pairs.ts";
import { overlap, replaceSpans, type Span } from "../../src/japanese/span.ts";
import { findWholeWords } from "../../src/names/whole-words.ts";
import type { Random } from "../../src/tensor/random.ts";

const TAGS = ["b", "i", "a"];

/** Nothing, if none of `shared` stands exactly once on each side. */
export function addTags({ ja, en, names }: Pair, shared: Pair["names"], random: Random): Pair[] {
  const marked: Record<"ja" | "en", Span>[] = [];
  for (const words of random.shuffled(shared).slice(0, 1 + random.below(TAGS.length))) {
    const [start, inEnglish] = [ja.indexOf(words.ja), findWholeWords(en, words.en)];
    const link = { ja: { start, end: start + words.ja.length }, en: inEnglish[0] };
    if (start !== ja.lastIndexOf(words.ja) || inEnglish.length !== 1) continue;
    if (!marked.some((other) => overlap(other.ja, link.ja) || overlap(other.en, link.en))) marked.push(link);
  }
  // A slot's token swallows the space before it, so an opening tag needs one after it to leave the next word whole.
  const wrap = (side: "ja" | "en", text: string, gap: string): string =>
    replaceSpans(
      text,
      marked.map((link) => link[side]),
      ({ start, end }, index) => `<${TAGS[index]}>${gap}${text.slice(start, end)}</${TAGS[index]}>`,
    ).text;
  return marked.length > 0 ? [{ ja: wrap("ja", ja, ""), en: wrap("en", en, " "), names }] : [];
}
