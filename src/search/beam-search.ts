// Beam search for one sentence. It knows no model: the caller scores `beams` and hands the scores to `advance`.
import { advancingTokens, completingTokens, type Phrase, stillMissing, tokensOwed } from "./constraints.ts";
import { type RepetitionRules, repetitionCost } from "./repetition.ts";

/** What suits one kind of model. */
export interface SearchHabits extends RepetitionRules {
  /** Above one, to offset the model's leaning towards short translations. */
  readonly lengthExponent?: number;
}

export interface SearchOptions {
  readonly beam: number;
  readonly end: number;
  /** The most tokens before the end. It must leave room for the required phrases. */
  readonly longest: number;
  readonly required: readonly Phrase[];
  readonly banned?: readonly Phrase[];
  readonly habits?: SearchHabits;
  /** Tokens that may not repeat. */
  readonly once: ReadonlySet<number>;
  /** Whether the result must hold the required phrases. Otherwise it is only preferred to. */
  readonly constrained: boolean;
}

export interface Hypothesis {
  readonly tokens: readonly number[];
  /** For each token, the index of the beam that it followed. */
  readonly ancestry: readonly number[];
  readonly logProbability: number;
  readonly missing: readonly Phrase[];
}

/** Log-probabilities of each beam's next token. */
export interface NextTokens {
  /** Calls `visit` for the likeliest few. */
  likeliest(beam: number, visit: (token: number, logProbability: number) => void): void;
  /** Of the end, or of a token of a required phrase. */
  of(beam: number, token: number): number;
}

interface Candidate {
  /** What it is ranked by. */
  readonly promise: number;
  readonly parent: number;
  readonly token: number;
  readonly logProbability: number;
}

/** In nats. A translation that lacks a phrase wins only where all that hold it are far worse. */
const MISSING_PHRASE_COST = 30;
/** In nats. It keeps hypotheses that have placed a phrase from being crowded out by those that put it off. */
const OWED_PHRASE_COST = 1;
/** In nats. A hypothesis that falls this far behind the leader seldom wins, so it is dropped and its beam left empty. */
const MARGIN = 1.25;
const USUAL_LENGTH_EXPONENT = 1.2;

export class BeamSearch {
  /** Empty once the search is over. */
  beams: readonly Hypothesis[];
  best: { readonly tokens: readonly number[]; readonly score: number } = { tokens: [], score: -Infinity };
  readonly #options: SearchOptions;

  constructor(options: SearchOptions) {
    this.#options = options;
    this.beams = [{ tokens: [], ancestry: [], logProbability: 0, missing: options.required }];
  }

  advance(next: NextTokens): void {
    const { beam, end, longest, constrained } = this.#options;
    const length = this.beams[0].tokens.length + 1;
    const candidates = this.#candidates(next).sort((a, b) => b.promise - a.promise);
    // Putting off a phrase must not alone cost a hypothesis its place.
    const margin = MARGIN + (this.beams.some(({ missing }) => missing.length > 0) ? OWED_PHRASE_COST : 0);
    const continuing: Hypothesis[] = [];
    for (const [rank, candidate] of candidates.entries()) {
      if (!constrained && candidate.promise < candidates[0].promise - margin && continuing.length > 0) break;
      if (candidate.token !== end) continuing.push(this.#extend(candidate));
      else if (rank < beam || constrained) this.#finish(candidate);
      if (continuing.length === beam && !constrained) break;
    }
    const kept = constrained ? shareByProgress(continuing, longest - length, beam) : continuing;
    // It could win by ending at the next step, at no further cost.
    const isPromising = ({ logProbability }: Hypothesis): boolean =>
      this.#perToken(logProbability, length + 1) > this.best.score;
    // One beam is greedy: it takes the end as soon as that is likeliest.
    const hasEnded = beam === 1 && candidates[0]?.token === end && this.beams[0].missing.length === 0;
    this.beams = !hasEnded && kept.some(isPromising) ? kept : [];
  }

  #candidates(next: NextTokens): Candidate[] {
    const { end, longest, once, constrained, banned = [], habits = {} } = this.#options;
    const candidates: Candidate[] = [];
    for (const [parent, { tokens, logProbability, missing }] of this.beams.entries()) {
      const advancing = advancingTokens(missing, tokens);
      const offer = (token: number, score: number): void => {
        const owed = missing.length - Number(advancing.includes(token));
        const total = logProbability + score;
        if (score > -Infinity)
          candidates.push({ parent, token, logProbability: total, promise: total - owed * OWED_PHRASE_COST });
      };
      if (tokens.length > 0 && !(constrained && missing.length > 0)) offer(end, next.of(parent, end));
      if (tokens.length === longest) continue;
      const forced = constrained ? advancing : [];
      for (const token of new Set(forced)) offer(token, next.of(parent, token));
      const barred = completingTokens(banned, tokens);
      next.likeliest(parent, (token, score) => {
        if (token === end || forced.includes(token) || (once.has(token) && tokens.includes(token))) return;
        if (!barred.includes(token)) offer(token, score - repetitionCost(tokens, token, habits));
      });
    }
    return candidates;
  }

  #extend({ parent, token, logProbability }: Candidate): Hypothesis {
    const { ancestry, missing, tokens: before } = this.beams[parent];
    const tokens = [...before, token];
    return { tokens, ancestry: [...ancestry, parent], logProbability, missing: stillMissing(missing, tokens) };
  }

  #perToken(logProbability: number, length: number): number {
    return logProbability / length ** (this.#options.habits?.lengthExponent ?? USUAL_LENGTH_EXPONENT);
  }

  #finish({ parent, logProbability }: Candidate): void {
    const { tokens, missing } = this.beams[parent];
    const score = this.#perToken(logProbability - missing.length * MISSING_PHRASE_COST, tokens.length + 1);
    if (score > this.best.score) this.best = { tokens, score };
  }
}

/**
 * Dynamic beam allocation (Post and Vilar 2018). Hypotheses compete only with those that owe as many required tokens, so
 * the likely ones that put the phrases off can't crowd out the ones that have placed them.
 */
function shareByProgress(likeliestFirst: readonly Hypothesis[], tokensLeft: number, beam: number): Hypothesis[] {
  const bankSizes = new Map<number, number>();
  return likeliestFirst
    .map((hypothesis) => {
      const owed = tokensOwed(hypothesis.missing, hypothesis.tokens);
      const rank = bankSizes.get(owed) ?? 0;
      bankSizes.set(owed, rank + 1);
      return { hypothesis, owed, rank };
    })
    .filter(({ owed }) => owed <= tokensLeft)
    .sort((a, b) => a.rank - b.rank || a.owed - b.owed)
    .slice(0, beam)
    .map(({ hypothesis }) => hypothesis);
}
