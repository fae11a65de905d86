import fc from "fast-check";
import { expect, it } from "vitest";
import { align } from "../../../recipes/names/speller/align.ts";
import { estimate } from "../../../recipes/names/speller/ngrams.ts";
import { EDGE, SoundModel, WORD_START } from "./sound-model.ts";
import { bundledSpeller, Speller } from "./speller.ts";
import { storeWords, WordList } from "./word-list.ts";

it.each(
  Object.entries({
    ズッカーバーグ: "Zuckerberg",
    ワウリンカ: "Wawrinka",
    マクニーリー: "McNeely",
    サビナパーク: "Sabina Park",
    ユウマ: "Yuma",
    ツキシロ: "Tsukishiro",
  }),
)("spells %s as %s", (katakana, expected) => expect(bundledSpeller().spell(katakana).text).toBe(expected));

it("gives Latin letters for any katakana that can be said", () => {
  const rest = fc.string({ unit: fc.constantFrom(..."アカツヴヰヱヲャィッンー"), maxLength: 30 });
  fc.assert(
    fc.property(rest, (tail) => void expect(bundledSpeller().spell(`ラ${tail}`).text).toMatch(/^[A-Z][A-Za-z' ]*$/)),
  );
});

it("finds in a word list exactly the words that were put in", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abz"), minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.uniqueArray(word), word, (words, query) => {
      const bonuses = new Map(words.map((spelling, bonus) => [spelling, bonus]));
      const list = new WordList(storeWords(bonuses));
      for (const asked of [query, ...words]) expect(list.bonus(list.follow(0, asked))).toBe(bonuses.get(asked));
    }),
  );
});

// biome-ignore format: a table
const PAIRS = Object.entries({
  ラー: "lar", ラーマ: "rama", マラ: "mala", マーラ: "mara", ラマ: "lama", マー: "mar", ララ: "lara", ママ: "mama",
}).flatMap((pair) => Array(8).fill(pair));
const sounds = estimate(align(PAIRS), [1, 1, 2]);

it("learns a model whose probabilities sum to one", () => {
  const model = new SoundModel(sounds);
  for (const history of [WORD_START, model.after(WORD_START, model.piecesOf("マ")[0].piece), model.after([], EDGE)]) {
    const total = sounds.pieces.reduce((sum, _, piece) => sum + Math.exp(-model.cost(history, piece)), 0);
    // Costs are rounded to a quarter of a nat.
    expect(Math.abs(Math.log(total))).toBeLessThan(0.2);
  }
});

it("lets the word list choose between spellings that sound alike", () => {
  for (const word of ["ramala", "lamara"]) {
    const speller = new Speller({ sounds, words: storeWords(new Map([[word, 20]])) });
    expect(speller.spell("ラーマラ").text.toLowerCase()).toBe(word);
  }
});
