// A user's terms, and where they stand in a text.
import { InputError, LimitError } from "../errors.ts";
import { fold } from "../japanese/fold.ts";
import { longestFirst, type Span, withoutOverlaps } from "../japanese/span.ts";
import { endsWord, startsWord } from "../japanese/word-boundary.ts";
import { TermMap } from "./term-map.ts";

export interface GlossaryEntry {
  /** The term as Japanese text writes it. */
  readonly source: string;
  /** What the translation must say, letter for letter. */
  readonly target: string;
  /** Such as `place` or `surname`. */
  readonly class?: string;
  /** For an entry of a whole dictionary, which lists all that can be a name: it applies only where the term is used as one. */
  readonly tentative?: boolean;
}

export interface GlossaryMatch extends Span {
  readonly entry: GlossaryEntry;
}

export const MOST_ENTRIES = 2_000_000;
export const LONGEST_TERM = 200;

/** Between Japanese letters, as in 山田 太郎 and ボブ・ディラン. Texts write these names both ways. */
const SEPARATOR = /(?<=[^\0-\u024f])[ ・=]+(?=[^\0-\u024f])/g;
/** A name that is called out: ミナー！ */
const DRAWN_OUT = /[ーッっァィゥェォ]+(?=[、,!?…~〜♪」]|$)/y;

export const termKey = (source: string): string => fold(source).trim();

export class Glossary {
  readonly #entries = new TermMap<GlossaryEntry>();
  /** By a hash of their first two units, the length of the longest term. Terms that share a place only cost time. */
  readonly #longest: Uint8Array;
  readonly #base: Glossary | undefined;

  /** Of two entries for one term, the later wins. All of them win over those of `base`. */
  constructor(entries: readonly GlossaryEntry[], base?: Glossary) {
    this.#base = base;
    if (entries.length > MOST_ENTRIES)
      throw new LimitError(`a glossary holds at most ${MOST_ENTRIES.toLocaleString("en")} entries`);
    this.#longest = new Uint8Array(2 ** (34 - Math.clz32(entries.length)));
    for (const [index, entry] of entries.entries()) {
      const term = typeof entry?.source === "string" ? termKey(entry.source) : "";
      if (!term || typeof entry.target !== "string" || !entry.target.trim()) {
        throw new InputError(`glossary entry ${index + 1} needs a source and a target`);
      }
      if (term.length > LONGEST_TERM)
        throw new LimitError(`glossary entry ${index + 1}: a term holds at most ${LONGEST_TERM} characters`);
      this.#add(term, entry);
    }
    for (const term of this.#entries.terms.filter((one) => /[ ・=]/.test(one))) {
      const entry = this.#entries.get(term) as GlossaryEntry;
      const spellings = ["", " ", "・"].map((separator) => term.replace(SEPARATOR, separator));
      for (const spelling of spellings) if (!this.#entries.get(spelling)) this.#add(spelling, entry);
    }
  }

  /** The terms that stand as words in folded `text`, in order. Where two overlap, the longer wins. */
  match(text: string): GlossaryMatch[] {
    const found = this.#occurrences(text);
    if (found.length === 0) return found;
    // Two terms side by side vouch for the edge between them, as a surname and a given name do.
    const opened = new Set(found.filter((match) => startsWord(text, match)));
    const closed = new Set(found.filter((match) => endsWord(text, match)));
    const isLong = ({ start, end }: Span): boolean => end - start > 1;
    const endsOfOpened = new Set([...opened].filter(isLong).map(({ end }) => end));
    const startsOfClosed = new Set([...closed].filter(isLong).map(({ start }) => start));
    const words = found.filter(
      (match) =>
        (opened.has(match) || endsOfOpened.has(match.start)) && (closed.has(match) || startsOfClosed.has(match.end)),
    );
    return withoutOverlaps(words.sort(longestFirst), text.length);
  }

  #add(term: string, entry: GlossaryEntry): void {
    const head = this.#headAt(term, 0);
    this.#entries.set(term, entry);
    this.#longest[head] = Math.max(this.#longest[head], term.length);
  }

  #headAt(text: string, start: number): number {
    return (text.charCodeAt(start) * 40_503 + (text.charCodeAt(start + 1) || 0)) & (this.#longest.length - 1);
  }

  #occurrences(text: string): GlossaryMatch[] {
    const found: GlossaryMatch[] = [];
    for (let start = 0; start < text.length && this.#entries.terms.length > 0; start++) {
      const longest = Math.min(this.#longest[this.#headAt(text, start)] || 1, text.length - start);
      for (let end = start + longest; end > start; end--) {
        const entry = this.#entries.get(text.slice(start, end));
        if (!entry) continue;
        DRAWN_OUT.lastIndex = end;
        const drawnOut = DRAWN_OUT.test(text) && !this.#entries.get(text.slice(start, DRAWN_OUT.lastIndex));
        found.push({ start, end: drawnOut ? DRAWN_OUT.lastIndex : end, entry });
      }
    }
    return this.#base ? found.concat(this.#base.#occurrences(text)) : found;
  }
}
