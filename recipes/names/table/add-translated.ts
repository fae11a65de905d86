// Takes in what translators made of each run of kanji: readings that the dictionaries lack or get wrong (相国寺 is
// Shokoku-ji), and words that they translate although a dictionary calls them rare (天守).
import type { Pair } from "../../../src/io/read-pairs.ts";
import { hepburn } from "../../../src/japanese/hepburn.ts";
import { romanizationKey } from "../../../src/japanese/romanization-key.ts";
import { endingsOf } from "../../../src/names/generic-endings.ts";
import { isNameEntry, isOrdinary, type Kind } from "../../../src/names/name-table.ts";
import { isCustomary, spell, THING_KINDS } from "../../../src/names/spelling.ts";
import type { Sources } from "../sources.ts";
import { headwords } from "./add-edict.ts";
import { COSTS, hiragana, type TableDraft } from "./draft.ts";
import { KanjiReader } from "./kanji-reader.ts";

/** How many sentences must show a reading, and what share of those that hold its kanji. */
const READING = { sentences: 2, share: 0.4 };
/** A word needs this many sentences for the translator to know it, and at most this share may spell it as a name. */
const WORD = { sentences: 30, share: 0.1 };
const FREQUENT = { person: 100, thing: 76 };
/** More sentences than this change no verdict. */
const MOST_SENTENCES = 60;
const RUN = /(?<!\p{sc=Han})\p{sc=Han}{2,8}(?!\p{sc=Han})/gu;
/** A capital at the start of a sentence is no sign of a name. */
const CAPITALIZED = /(?<=[^.:] |[("'])[A-Z][a-z]+(?:(?:-[A-Za-z]| [A-Z])[a-z]*)*/g;

/** For each run of kanji, the translations of the sentences that hold it, spread evenly over the corpus. */
function translationsByRun(pairs: readonly Pair[]): Map<string, string[]> {
  const translations = new Map<string, string[]>();
  for (const { ja, en } of pairs)
    for (const run of new Set(ja.match(RUN))) translations.get(run)?.push(en) ?? translations.set(run, [en]);
  for (const [run, all] of translations) {
    const stride = Math.ceil(all.length / MOST_SENTENCES);
    if (stride > 1)
      translations.set(
        run,
        all.filter((_, index) => index % stride === 0),
      );
  }
  return translations;
}

/** Each capitalised word, and each two that follow each other. */
const phrasesOf = (english: string): Set<string> =>
  new Set(
    (english.match(CAPITALIZED) ?? []).flatMap((phrase) =>
      phrase.split(" ").flatMap((word, at, words) => (at === 0 ? [word] : [word, `${words[at - 1]} ${word}`])),
    ),
  );

function attestedReading(run: string, translations: readonly string[], reader: KanjiReader): string | undefined {
  const counts = new Map<string, number>();
  for (const phrase of translations.flatMap((english) => [...phrasesOf(english)]))
    counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
  const needed = Math.max(READING.sentences, READING.share * translations.length);
  for (const [phrase] of [...counts].filter(([, count]) => count >= needed).sort((a, b) => b[1] - a[1])) {
    const [given, surname] = phrase.split(" ");
    const kana = reader.read(run, phrase) ?? (surname && reader.readPerson(run, surname, given));
    if (kana) return kana;
  }
  return undefined;
}

/** None for a word, a name with an English of its own, or a short one that the living may read in another way. */
function kindOf(draft: TableDraft, run: string, kana: string): Kind | undefined {
  const listed = draft.of(run);
  if (listed.some((entry) => isOrdinary(entry) || isCustomary(entry))) return undefined;
  if (kana.includes(" ")) return "fullName";
  if (listed.length === 0) return endingsOf(run).length > 0 ? "place" : "otherName";
  return listed.find(({ kind }) => run.length > 2 && (kind === "place" || kind === "otherName"))?.kind;
}

function addReading(draft: TableDraft, run: string, kana: string): void {
  const kind = kindOf(draft, run, kana);
  // A last kanji may only seem to be said: 三好氏 is Miyoshi, and so is 三好.
  const isKnown = [run, run.slice(0, -1)].some((surface) => draft.spelt(surface, hepburn(kana, run)).length > 0);
  if (!kind || isKnown) return;
  const rivals = draft.of(run).flatMap((rival) => (rival.kind === kind ? rival.cost - 2 : []));
  draft.add(run, kind, Math.min(kind === "fullName" ? COSTS.foreign : COSTS.listed, ...rivals), kana);
  for (const added of draft.spelt(run, hepburn(kana, run), kind)) added.evidence += READING.sentences;
}

function isTranslated(draft: TableDraft, run: string, translations: readonly string[]): boolean {
  const names = draft.of(run).filter(isNameEntry);
  // The corpus is about history, so it has no say over a name that is frequent today, such as 山中.
  if (names.some(({ kind, cost }) => cost < (THING_KINDS.includes(kind) ? FREQUENT.thing : FREQUENT.person)))
    return false;
  const keys = names.map((name) => romanizationKey(spell(run, name).split(" ")[0]));
  const spelt = translations.filter((english) => keys.some((key) => romanizationKey(english).includes(key)));
  return translations.length >= WORD.sentences && spelt.length <= WORD.share * translations.length;
}

export function addTranslated(draft: TableDraft, { kyoto, kanjidic, edict }: Sources): void {
  const reader = new KanjiReader(kanjidic);
  const words = new Map(
    headwords(edict)
      .reverse()
      .map(([word]) => [word.ja, word]),
  );
  for (const [run, translations] of translationsByRun(kyoto)) {
    if (translations.length < READING.sentences) continue;
    const [word, kana] = [words.get(run), attestedReading(run, translations, reader)];
    if (kana) addReading(draft, run, kana);
    else if (
      word &&
      /^[a-z]/.test(word.en) &&
      !draft.of(run).some(isOrdinary) &&
      isTranslated(draft, run, translations)
    )
      draft.add(run, "commonWord", COSTS.rareWord, hiragana(word.reading));
  }
}
