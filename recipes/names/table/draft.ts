// The name table while it is being gathered: candidates from dictionaries, and evidence for them from text.
import { toHiragana } from "wanakana";
import { capitalize } from "../../../src/japanese/capitalize.ts";
import { fold } from "../../../src/japanese/fold.ts";
import { withUsualKanji } from "../../../src/japanese/kanji-variants.ts";
import { romanizationKey } from "../../../src/japanese/romanization-key.ts";
import { hasJapanese } from "../../../src/japanese/script.ts";
import { isNameEntry, type Kind, type TableEntry } from "../../../src/names/name-table.ts";
import { spell } from "../../../src/names/spelling.ts";

export interface Candidate extends TableEntry {
  cost: number;
  value: string;
  /** How often text has shown this spelling. */
  evidence: number;
  /** How many people are known to have it in their full name. */
  bearers: number;
  /** Its spelling's romanisation key, once asked for. */
  key?: string;
}

export const COSTS = {
  official: 45,
  commonWord: 60,
  customary: 70,
  rareWord: 90,
  foreign: 105,
  listed: 128,
  kanji: 158,
};

/** Every word but a few small ones has a capital. */
export const PROPER =
  /^[A-Z][\p{L}\d'.&-]*(?:,? (?:(?:of|the|and|for|de|la|no|von|van|al|&) )*[A-Z\d][\p{L}\d'.&-]*)*$/u;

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
    const value = given === hiragana(surface) ? "" : given.replace(/(?<=\bMc)[a-z]/g, capitalize);
    const known = this.of(surface);
    const same = known.find((candidate) => candidate.kind === kind && candidate.value === value);
    if (same) same.cost = Math.min(same.cost, cost);
    else this.candidates.set(surface, [...known, { kind, cost, value, evidence: 0, bearers: 0 }]);
  }

  /** Puts `english` just ahead of the places and other names of `surface` that are read as `kana`. */
  prefer(surface: string, kana: string, english: string): void {
    for (const { kind, cost, value } of this.of(surface))
      if (value === kana && (kind === "place" || kind === "otherName")) this.add(surface, kind, cost - 2, english);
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
}
