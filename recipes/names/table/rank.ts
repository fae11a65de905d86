// Orders a surface's spellings by how likely each is. The weights began as a logistic regression's on held-out names.
import { isKatakana } from "../../../src/japanese/script.ts";
import { isNameEntry, type Kind } from "../../../src/names/name-table.ts";
import { bundledSpeller } from "../../../src/names/speller/speller.ts";
import { isCustomary } from "../../../src/names/spelling.ts";
import { listForm, type Sources } from "../sources.ts";
import type { Candidate, TableDraft } from "./draft.ts";
import type { KanjiModel } from "./kanji-model.ts";

const WEIGHTS = {
  person: { cost: -0.04, evidence: 0.25, bearers: 0.75, kanji: -0.15, popularity: 0.2 },
  thing: { cost: -0.04, evidence: 1, bearers: 0, kanji: -0.04, popularity: 0 },
  foreign: { cost: -0.035, evidence: 0.45, bearers: 0.35, sound: -0.1, frequency: 0.33, ownKind: 0.6 },
};
const RAREST_SHARE = 1e-8;
/** A name such as Munich sounds nothing like its katakana, and is right all the same. */
const WORST_SOUND = 8;

const best = (scores: ReadonlyMap<string, number>): string[] =>
  [...scores].sort((a, b) => b[1] - a[1]).map(([value]) => value);

export class Ranking {
  readonly #kanji: KanjiModel;
  readonly #english: Sources["english"];
  /** The bearers of each reading, however it is written. */
  readonly #popularity = new Map<string, number>();

  constructor(draft: TableDraft, kanji: KanjiModel, english: Sources["english"]) {
    this.#kanji = kanji;
    this.#english = english;
    for (const candidates of draft.candidates.values())
      for (const { kind, value, bearers } of candidates)
        if (bearers > 0) this.#popularity.set(kind + value, (this.#popularity.get(kind + value) ?? 0) + bearers);
  }

  /** The values for the entries of one kind, the likeliest first. `candidates` are all of the surface's, cheapest first. */
  values(surface: string, kind: Kind, candidates: readonly Candidate[]): string[] {
    const own = candidates.filter((candidate) => candidate.kind === kind);
    if (!isNameEntry(own[0]) || kind === "fullName") return own.map(({ value }) => value);
    if (isKatakana(surface) && own.every(isCustomary)) return this.#foreign(surface, kind, candidates);
    if (own.length === 1 || own.some(isCustomary)) return own.map(({ value }) => value);
    const weights = WEIGHTS[kind === "surname" || kind === "given" ? "person" : "thing"];
    const score = (candidate: Candidate): number =>
      weights.cost * candidate.cost +
      weights.evidence * Math.log1p(candidate.evidence) +
      weights.bearers * Math.log1p(candidate.bearers) +
      weights.kanji * this.#kanji.cost(surface, candidate) +
      weights.popularity * Math.log1p(this.#popularity.get(kind + candidate.value) ?? 0);
    return best(new Map(own.map((candidate) => [candidate.value, score(candidate)])));
  }

  /** A foreign name is spelt much the same whatever it names, so all kinds lend their spellings. */
  #foreign(surface: string, kind: Kind, candidates: readonly Candidate[]): string[] {
    const pool = candidates.filter(
      (candidate) => isNameEntry(candidate) && candidate.kind !== "fullName" && isCustomary(candidate),
    );
    const shareOf = (value: string): number =>
      Math.min(
        ...listForm(value)
          .split(/[ -]/)
          .map((word) => this.#english.get(word) ?? 0),
      ) / (value.includes(" ") ? 10 : 1);
    if (pool.every(({ value }) => value === pool[0].value)) return [pool[0].value];

    const sounds = pool.map(({ value }) => bundledSpeller().cost(surface, listForm(value).replace(/[^a-z]/g, "")));
    const bestSound = Math.min(...sounds);
    const weights = WEIGHTS.foreign;
    const scores = new Map<string, number>();
    for (const [index, candidate] of pool.entries()) {
      const same = pool.filter(({ value }) => value === candidate.value);
      const score =
        weights.cost * candidate.cost +
        weights.evidence * Math.log1p(Math.max(...same.map(({ evidence }) => evidence))) +
        weights.bearers * Math.log1p(Math.max(...same.map(({ bearers }) => bearers))) +
        weights.sound * Math.min(WORST_SOUND, sounds[index] - bestSound || 0) +
        weights.frequency * Math.log1p(shareOf(candidate.value) / RAREST_SHARE) +
        (candidate.kind === kind ? weights.ownKind : 0);
      scores.set(candidate.value, Math.max(score, scores.get(candidate.value) ?? -Infinity));
    }
    return best(scores);
  }
}
