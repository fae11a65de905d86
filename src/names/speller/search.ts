// Beam search for the words that a run of katakana stands for. Listed words and free spellings have a beam each.
import { EDGE, type History, type SoundModel, syllablesOf, WORD_START } from "./sound-model.ts";
import type { WordList } from "./word-list.ts";

export interface Guess {
  /** In lower case, with a space between words. */
  readonly text: string;
  /** In nats. */
  readonly cost: number;
  /** Whether each of its words is in the list. */
  readonly isListed: boolean;
}

interface Path {
  readonly text: string;
  readonly cost: number;
  readonly history: History;
  /** In the word list. */
  readonly node: number;
}

const BEAMS = { listed: 32, free: 4, newWord: 2 };
/** A path this much costlier than the best one is dropped. */
const MARGIN = 14;
const NEW_WORD_COST = 7;
/** Of one word among several. */
const FEWEST_LETTERS = 3;

const cheapest = <Item extends { cost: number }>(items: Item[], count: number): Item[] =>
  items.sort((a, b) => a.cost - b.cost).slice(0, count);

/** The likeliest spelling. There is none for a syllable that the model has never seen. */
export function search(katakana: string, sounds: SoundModel, words: WordList): Guess | undefined {
  const ended = ({ cost, history, node }: Path): number => cost + sounds.cost(history, EDGE) - (words.bonus(node) ?? 0);
  const endsWord = ({ text, node }: Path): boolean =>
    words.bonus(node) !== undefined && text.length - text.lastIndexOf(" ") > FEWEST_LETTERS;

  let paths: Path[] = [{ text: "", cost: 0, history: WORD_START, node: 0 }];
  for (const syllable of syllablesOf(katakana)) {
    const restarted = paths
      .filter(endsWord)
      .map(
        (path): Path => ({ text: `${path.text} `, cost: ended(path) + NEW_WORD_COST, history: WORD_START, node: 0 }),
      );
    const [listed, free]: (Path & { piece: number })[][] = [[], []];
    let limit = Infinity;
    for (const path of [...paths, ...cheapest(restarted, BEAMS.newWord)]) {
      for (const { piece, letters } of sounds.piecesOf(syllable)) {
        const cost = path.cost + sounds.cost(path.history, piece);
        if (cost > limit) continue;
        limit = Math.min(limit, cost + MARGIN);
        const node = words.follow(path.node, letters);
        (node < 0 ? free : listed).push({ text: path.text + letters, cost, history: path.history, node, piece });
      }
    }
    paths = [...cheapest(listed, BEAMS.listed), ...cheapest(free, BEAMS.free)].map(
      ({ text, cost, history, node, piece }) => ({
        text,
        cost,
        history: sounds.after(history, piece),
        node,
      }),
    );
  }
  const guesses = paths
    .filter((path) => endsWord(path) || /^[^ ]+$/.test(path.text))
    .map((path) => ({ text: path.text, cost: ended(path), isListed: words.bonus(path.node) !== undefined }));
  return cheapest(guesses, 1)[0];
}

/** What it costs to read `katakana` as just these lower-case letters, with no bonus. It is infinite if they don't fit. */
export function costOfSpelling(katakana: string, letters: string, sounds: SoundModel): number {
  let paths = [{ spelt: 0, cost: 0, history: WORD_START }];
  for (const syllable of syllablesOf(katakana)) {
    const longer = paths.flatMap(({ spelt, cost, history }) =>
      sounds
        .piecesOf(syllable)
        .filter((next) => letters.startsWith(next.letters, spelt))
        .map((next) => ({
          spelt: spelt + next.letters.length,
          cost: cost + sounds.cost(history, next.piece),
          history: sounds.after(history, next.piece),
        })),
    );
    paths = cheapest(longer, BEAMS.listed);
  }
  const whole = paths.filter(({ spelt }) => spelt === letters.length);
  return Math.min(...whole.map(({ cost, history }) => cost + sounds.cost(history, EDGE)));
}
