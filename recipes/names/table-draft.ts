// The name table while it is being gathered: candidates from dictionaries, and evidence for them from text.
import { toHiragana } from "wanakana";
import { fold } from "../../src/japanese/fold.ts";
import { withUsualKanji } from "../../src/japanese/kanji-variants.ts";
import { romanizationKey } from "../../src/japanese/romanization-key.ts";
import { hasJapanese } from "../../src/japanese/script.ts";
import { isNameEntry, isOrdinary, type Kind, type TableEntry } from "../../src/names/name-table.ts";
import { byCost, isCustomary, spell } from "../../src/names/spelling.ts";

export interface Candidate extends TableEntry {
  cost: number;
  value: string;
  /** How often text has shown this spelling. */
  evidence: number;
  /** Its spelling's romanisation key, once asked for. */
  key?: string;
}

const EVIDENCE_WEIGHT = 9;
const KEPT_OF_A_KIND = 3;

export const hiragana = (kana: string): string => toHiragana(kana, { passRomaji: true, convertLongVowelMark: false });

export class TableDraft {
  readonly candidates = new Map<string, Candidate[]>();

  of(surface: string): Candidate[] {
    return this.candidates.get(surface) ?? [];
  }

  /** A candidate that is there already keeps the lower cost. */
  add(written: string, kind: Kind, cost: number, given: string): void {
    const surface = withUsualKanji(fold(written));
    if (!hasJapanese(surface) || /[\s(),]/.test(surface) || surface.length > 20) return;
    const value = given === hiragana(surface) ? "" : given;
    const known = this.of(surface);
    const same = known.find((candidate) => candidate.kind === kind && candidate.value === value);
    if (same) same.cost = Math.min(same.cost, cost);
    else this.candidates.set(surface, [...known, { kind, cost, value, evidence: 0 }]);
  }

  /** The name candidates of `surface` that are spelt like `english`. */
  spelt(surface: string, english: string, kind?: Kind): Candidate[] {
    const key = romanizationKey(english);
    return this.of(surface).filter((candidate) => {
      if (kind ? candidate.kind !== kind : !isNameEntry(candidate)) return false;
      candidate.key ??= romanizationKey(spell(surface, candidate));
      return candidate.key === key;
    });
  }

  /** Whether the surface is just two ordinary words, as 市民病院 is. Its reading would then be no name. */
  #isPhrase(surface: string): boolean {
    const isWord = (part: string): boolean => part.length > 1 && this.of(part).some(isOrdinary);
    return [2, 3].some(
      (at) =>
        isWord(surface.slice(0, at)) &&
        (isWord(surface.slice(at)) ||
          this.#isPhrase(surface.slice(at)) ||
          (surface.length - at === 3 && isWord(surface.slice(at, -1)))),
    );
  }

  finish(): Map<string, TableEntry[]> {
    const table = new Map<string, TableEntry[]>();
    for (const [surface, candidates] of this.candidates) {
      // Costs go in steps of two, which compress better.
      const costOf = ({ cost, evidence }: Candidate): number =>
        2 * Math.round(Math.max(10, cost - EVIDENCE_WEIGHT * Math.log1p(evidence)) / 2);
      const ranked = candidates.map((candidate) => ({ ...candidate, cost: costOf(candidate) })).sort(byCost);
      const kept = ranked.filter((entry) => {
        if (/place|otherName/.test(entry.kind) && (!isCustomary(entry) || entry.cost > 120) && this.#isPhrase(surface))
          return false;
        const rank = ranked.filter(({ kind }) => kind === entry.kind).indexOf(entry);
        return rank < (isNameEntry(entry) ? KEPT_OF_A_KIND : 1);
      });
      if (kept.length > 0) table.set(surface, kept);
    }
    return table;
  }
}
