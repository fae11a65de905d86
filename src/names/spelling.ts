// The spellings that the table lists for one word as a name.
import { hepburn } from "../japanese/hepburn.ts";
import { isKatakana } from "../japanese/script.ts";
import { inWords } from "./in-words.ts";
import { isNameEntry, type Kind, type NameTable, type TableEntry } from "./name-table.ts";

export interface Spelling {
  readonly text: string;
  /** On the table's scale. */
  readonly cost: number;
  readonly origin: "dictionary" | "reading";
  /** Where the word itself says more than the tagger does. */
  readonly class?: string;
  /** Of a full name. Later mentions of the surname alone are spelt the same. */
  readonly surname?: { readonly source: string; readonly text: string };
}

const OTHER_KIND_COST = 35;
export const THING_KINDS: readonly Kind[] = ["place", "otherName"];

export const byCost = (a: { cost: number }, b: { cost: number }): number => a.cost - b.cost;
export const isCustomary = ({ value }: TableEntry): boolean => /^[ -\u024f]/.test(value);

export function spell(surface: string, entry: TableEntry): string {
  return isCustomary(entry) ? entry.value : hepburn(entry.value || surface, surface);
}

/** As the table lists the word as a name, the likeliest first. Entries of the `wanted` kinds are preferred. */
export function listedSpellings(table: NameTable, surface: string, wanted: readonly Kind[]): Spelling[] {
  const all = table.entries(surface).filter(isNameEntry);
  const names = all.filter(({ kind }) => kind !== "fullName");
  // A foreign full name is one word to the table, and may name a team or a firm.
  return (isKatakana(surface) && (names.length === 0 || wanted.includes("fullName")) ? all : names)
    .map((entry): Spelling => {
      const isThing = THING_KINDS.includes(entry.kind);
      const isAkin = isThing && wanted.some((kind) => THING_KINDS.includes(kind));
      return {
        text: isThing && !isCustomary(entry) ? inWords(table, surface, entry.value || surface) : spell(surface, entry),
        cost: entry.cost + (wanted.includes(entry.kind) ? 0 : OTHER_KIND_COST / (isAkin ? 2 : 1)),
        origin: "dictionary",
      };
    })
    .sort(byCost);
}
