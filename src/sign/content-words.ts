// Signed Japanese: a sentence's content words in their own order, in dictionary form.
import { hasJapanese } from "../japanese/script.ts";
import { replaceSpans, type Span, spanOf, withoutOverlaps } from "../japanese/span.ts";
import type { Analyser, Word } from "./analyser.ts";

/** A name is analysed as this pronoun, so that no word is found inside it and its particles are still read as such. */
const NAME = "彼女";
const HONORIFIC = /^(?:さん|さま|様|くん|君|ちゃん|氏|殿)$/;

/** Grammar that changes what is said. Each is one gloss, since its words taken singly would say something else. */
const PHRASES: readonly (readonly [RegExp, string])[] = [
  [
    /(?:なければ|なくては|ないと|なきゃ|なくちゃ|ねば)(?:(?:なら|いけ)(?:ない|なかっ|なく|ぬ)|(?:なり|いけ)ません)/g,
    "なければならない",
  ],
  [/かも(?:しれ|知れ)(?:ない|なかっ|ません)/g, "かもしれない"],
  [/(?<=[てで]は|ちゃ|じゃ)(?:(?:なら|いけ)(?:ない|なかっ)|(?:なり|いけ)ません)/g, "いけない"],
  [/ません(?=か(?!ら))/g, ""],
];
/** The analyser cuts these at every digit or point. */
const NUMBER_OR_LATIN =
  /(?:(?<![\p{sc=Latin}\d])[-−](?=\d))?[\p{sc=Latin}\d]+(?:(?:(?<=\d)[.,:/](?=\d)|[-'])[\p{sc=Latin}\d]+)*|%/gu;

const CONTENT = /^(?:名詞(?!-特殊)|動詞-自立|形容詞|副詞|連体詞|接続詞|感動詞|接頭詞|UNK)/;
const EMPTY_NOUN = /^(?:こと|事|もの|の|ん|よう|わけ|そう|みたい|さ)$/;

function glossOf(word: Word, before: Word | undefined): string | undefined {
  const { base, tag, surface } = word;
  if (tag === "助動詞") return /^(?:ない|無い|ぬ|ん|まい)$/.test(base) ? "ない" : base === "たい" ? base : undefined;
  if (tag.includes("終助詞") && surface === "な" && before?.tag.startsWith("動詞") && before.surface === before.base)
    return "いけない";
  if (base === "くださる" || base === "下さる") return "ください";
  const isEmpty =
    (/^名詞-(?:非自立|接尾)/.test(tag) && EMPTY_NOUN.test(base)) ||
    (tag === "接頭詞-名詞接続" && /^[おご御]$/.test(base)) ||
    (base === "する" && before?.tag.includes("サ変接続")) ||
    (HONORIFIC.test(base) && (tag.startsWith("名詞-接尾") || before?.surface === NAME));
  return CONTENT.test(tag) && !isEmpty && /[\p{L}\p{N}]/u.test(base) ? base : undefined;
}

/** Words that are settled before analysis, in the text's order. */
function fixedWords(text: string): (Span & { gloss: string })[] {
  const phrases = PHRASES.flatMap(([pattern, gloss]) =>
    Array.from(text.matchAll(pattern), (match) => ({ ...spanOf(match), gloss })),
  );
  const literals = Array.from(text.matchAll(NUMBER_OR_LATIN), (match) => ({
    ...spanOf(match),
    gloss: match[0].replaceAll(",", ""),
  }));
  return withoutOverlaps([...phrases, ...literals], text.length);
}

/** The glosses of a folded sentence. Each of its `names` comes out as its index among them. */
export function contentWords(sentence: string, names: readonly Span[], analyse: Analyser): (string | number)[] {
  const { text, spans } = replaceSpans(sentence, names, () => NAME);
  const fixed = fixedWords(text);
  const found: { start: number; gloss: string | number }[] = [
    ...fixed,
    ...spans.map(({ start }, gloss) => ({ start, gloss })),
  ];
  const words = analyse(text);
  for (const [index, word] of words.entries()) {
    const before = words[index - 1];
    const gloss = [...fixed, ...spans].some(({ start, end }) => start <= word.start && word.end <= end)
      ? undefined
      : glossOf(word, before);
    if (gloss === undefined) continue;
    const last = found[found.length - 1];
    // The analyser cuts 三百五十 into its numerals.
    if (
      word.tag === "名詞-数" &&
      before?.tag === "名詞-数" &&
      last?.start <= before.start &&
      /\p{sc=Han}$/u.test(String(last.gloss))
    )
      last.gloss += gloss;
    else found.push({ start: word.start, gloss });
  }
  const glosses = found
    .sort((a, b) => a.start - b.start)
    .map(({ gloss }) => gloss)
    .filter((gloss) => gloss !== "");
  const isQuestion =
    /\?[」』)!\s]*$/.test(text) || words.findLast(({ tag }) => !/^(?:記号|UNK)/.test(tag))?.surface === "か";
  return isQuestion && glosses.length > 0 && hasJapanese(sentence) ? [...glosses, "か"] : glosses;
}
