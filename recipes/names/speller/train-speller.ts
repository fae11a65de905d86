// Trains the katakana speller: its sound model from pairs of words, and its word list from English frequencies.
import { hepburn } from "../../../src/japanese/hepburn.ts";
import { isKanji, isKatakana } from "../../../src/japanese/script.ts";
import { costOfSpelling } from "../../../src/names/speller/search.ts";
import { SoundModel } from "../../../src/names/speller/sound-model.ts";
import type { StoredSpeller } from "../../../src/names/speller/speller.ts";
import { storeWords } from "../../../src/names/speller/word-list.ts";
import { listForm, type Sources } from "../sources.ts";
import { align } from "./align.ts";
import { estimate } from "./ngrams.ts";

type WordPair = readonly [katakana: string, word: string];

const WORD = /^[a-z]{2,18}$/;
/** Nobody's name should be drawn towards these. */
const OFFENSIVE =
  /shit|fuck|cunt|nigg|^ggers?$|fagg|bitch|semen|^boners?$|porn|slut|whore|penis|^rap(?:e|ist)|wank|twat/;
/** How often an n-gram of each length must be seen. */
const FEWEST = { sounds: [1, 1, 2, 3], letters: [1, 1, 1, 2] };
/** A word's bonus is a weighted sum, in nats. */
const BONUS = { base: -1.3, logShare: 0.5, letterCost: 0.9, name: 0.5, most: 30 };
/** Names are seldom the commonest words, and the lists of names go on where the frequencies stop. */
const SHARE = { least: 5e-9, mostOfName: 1e-4, mostOfWord: 2e-6 };
const LONGEST_ABBREVIATION = 4;
const LARGE_TOWN = 20_000;
const FREQUENT_SUDACHI_COST = 10_000;

const wordsOf = (english: string): string[] => listForm(english).split(/[ -]/);

function wordPairs({ ja, en }: { ja: string; en: string }): WordPair[] {
  if (!/^[ァ-ヺ]/.test(ja)) return [];
  const [parts, words] = [ja.split(/[・=＝]/), wordsOf(en)];
  const pairs = parts.length === words.length ? parts.map((part, index): WordPair => [part, words[index]]) : [];
  return pairs.filter(([katakana, word]) => isKatakana(katakana) && WORD.test(word));
}

function knownNames({ enamdict, general, towns, spellingList, sudachi, municipalities }: Sources): Set<string> {
  const japanese = [
    ...sudachi
      .filter(
        ({ surface, partOfSpeech: part, cost }) =>
          cost < FREQUENT_SUDACHI_COST && part.includes("人名") && isKanji(surface),
      )
      .map(({ reading }) => reading),
    ...municipalities.map(({ name_kana: kana }) => kana.replace(/(?:し|く|ちょう|まち|むら|そん)$/, "")),
  ];
  const names = [
    ...enamdict.flatMap(wordPairs).map(([, word]) => word),
    ...general.flatMap(({ en }) => en.match(/(?<=[a-z,] )[A-Z]\p{Ll}+/gu) ?? []),
    ...towns.filter(({ population }) => population > LARGE_TOWN).map(({ name }) => name),
    ...spellingList.filter((word) => /^[A-Z][a-z][^']*$/.test(word)),
    ...japanese.map((reading) => hepburn(reading)),
  ];
  return new Set(names.flatMap(wordsOf));
}

export function trainSpeller(sources: Sources): StoredSpeller {
  const { edict, enamdict, sudachi, towns, general, english } = sources;
  const pairs = [
    ...enamdict,
    ...edict.filter(({ written }) => /^[ァ-ヺ]/.test(written)),
    ...sudachi
      .filter(({ surface }) => /^[A-Za-z][a-z]/.test(surface))
      .map(({ surface, reading }) => ({ ja: reading, en: surface })),
    ...towns.flatMap(({ name, katakana }) => katakana.map((ja) => ({ ja, en: name }))),
    ...general.flatMap(({ names }) => names).filter(({ en }) => /^[A-Z]/.test(en)),
  ].flatMap(wordPairs);
  const aligned = align([...new Map(pairs.map((pair) => [pair.join(), pair])).values()]);

  // The sound model also prefers usual letters. A listed word gets that cost back, as its own frequency says more.
  const spelt = aligned.map((pieces) => pieces.flatMap((piece) => [...piece.split(" ")[1]]));
  const letters = new SoundModel(
    estimate(
      spelt.map((word) => word.map((letter) => `${letter} ${letter}`)),
      FEWEST.letters,
    ),
  );
  const names = knownNames(sources);
  const checked = new Set(sources.spellingList);
  const bonuses = [...new Set([...english.keys(), ...names])]
    .filter((word) => !OFFENSIVE.test(word) || (names.has(word) && !checked.has(word)))
    .filter((word) => WORD.test(word) && (word.length > LONGEST_ABBREVIATION || names.has(word) || checked.has(word)))
    .map((word): [string, number] => {
      const share = Math.min(names.has(word) ? SHARE.mostOfName : SHARE.mostOfWord, english.get(word) ?? SHARE.least);
      const bonus =
        BONUS.base +
        BONUS.logShare * Math.log(share) +
        BONUS.letterCost * costOfSpelling(word, word, letters) +
        (names.has(word) ? BONUS.name : 0);
      return [word, Math.max(0, Math.min(BONUS.most, Math.round(bonus)))];
    });
  return { sounds: estimate(aligned, FEWEST.sounds), words: storeWords(new Map(bonuses)) };
}
