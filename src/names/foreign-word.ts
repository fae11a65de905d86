// Spells one run of katakana that the table does not list as a name.
import { katakanaVariants } from "../japanese/katakana-variants.ts";
import { isOrdinary, type NameTable, type TableEntry } from "./name-table.ts";
import { bundledSpeller } from "./speller/speller.ts";
import { byCost, isCustomary } from "./spelling.ts";

/** A shorter word is too easily another name's variant. */
const SHORTEST_VARIED = 5;
const SHORTEST_PART = 3;
const COMMON_COST = 70;

/** The spellings of a loan word, and then those of a name. */
const latinEntries = (table: NameTable, katakana: string): TableEntry[] =>
  table
    .entries(katakana)
    .filter(isCustomary)
    .sort((a, b) => Number(b.kind === "commonWord") - Number(a.kind === "commonWord"));

/** Two listed words, or anything before a common loan word: ロンドンオリンピック, ルスツリゾート. */
function compound(table: NameTable, katakana: string): string | undefined {
  for (let cut = SHORTEST_PART; cut <= katakana.length - SHORTEST_PART; cut++) {
    const [head, tail] = [katakana.slice(0, cut), katakana.slice(cut)];
    const [last] = latinEntries(table, tail);
    const isCommon = last && isOrdinary(last) && last.cost < COMMON_COST && tail.length > SHORTEST_PART;
    if (last && (isCommon || (katakana.length > 2 * SHORTEST_PART && latinEntries(table, head).length > 0)))
      return `${foreignWord(table, head)} ${last.value}`;
  }
  return undefined;
}

export function foreignWord(table: NameTable, katakana: string): string {
  const [listed] = latinEntries(table, katakana);
  if (listed) return listed.value;
  const guess = bundledSpeller().spell(katakana);
  if (guess.isListed && !guess.text.includes(" ")) return guess.text;
  const variants = katakana.length >= SHORTEST_VARIED ? katakanaVariants(katakana) : [];
  const [variant] = variants.flatMap((other) => latinEntries(table, other)).sort(byCost);
  return variant?.value ?? compound(table, katakana) ?? guess.text;
}
