// Spells what is left of a name without its generic ending or beginning.
import { hepburn } from "../japanese/hepburn.ts";
import { isHiragana, isKanji, isKatakana } from "../japanese/script.ts";
import { REGION_ENDING } from "./generic-endings.ts";
import { QUALIFIERS } from "./in-words.ts";
import { isCountry, isMostlyName, isNameEntry, isOrdinary, type Kind, type NameTable } from "./name-table.ts";
import { foreignSpellings, isForeignName } from "./render-foreign.ts";
import { byCost, listedSpellings, type Spelling, spell, THING_KINDS } from "./spelling.ts";
import { readingOf, spellings } from "./unlisted-spelling.ts";

const LONGEST_UNLISTED_STEM = 4;
const QUALIFIER_COST = 40;
export const ORDINARY_STEM_COST = 125;
/** Before most endings, an ordinary word must be at least this frequent as a name. */
const FREQUENT_STEM_COST = 96;
/** Which one, what kind or how many, rather than a name. */
const DESCRIBING_STEM =
  /^(?:[各某他数何].|巨大|有名|地元|大手|一部|通常|所属|仏教|中世|近世|近代|西洋|[国都道府県市町村区公私]立)$/;

/** A region's name before the thing's own, or a name with a qualifier: 越前大野, 松山東, 東洗足. */
function twoParts(table: NameTable, stem: string): Spelling | undefined {
  const spellPart = (part: string): Spelling | undefined => {
    if (part in QUALIFIERS) return { text: hepburn(QUALIFIERS[part]), cost: QUALIFIER_COST, origin: "dictionary" };
    const entries = table.entries(part);
    const isWord = part.length < 2 || (entries.some(isOrdinary) && !isMostlyName(entries));
    return isWord ? undefined : listedSpellings(table, part, THING_KINDS)[0];
  };
  const pairs = [1, 2, 3].flatMap((cut): Spelling[] => {
    const [first, second] = [spellPart(stem.slice(0, cut)), spellPart(stem.slice(cut))];
    if (!first || !second || REGION_ENDING.test(stem[cut - 1]) || first.text.includes(" ")) return [];
    const text = [first.text, second.text].join(cut === 1 ? "-" : " ");
    return [{ text, cost: first.cost + second.cost, origin: "dictionary" }];
  });
  return pairs.sort(byCost)[0];
}

export function stemSpellings(
  table: NameTable,
  stem: string,
  wanted: readonly Kind[],
  namesAnyStem: boolean,
): Spelling[] {
  const entries = table.entries(stem);
  if (DESCRIBING_STEM.test(stem) || entries.some(isCountry)) return [];
  if (isForeignName(stem) && !isKatakana(stem)) return foreignSpellings(table, stem, false);
  const word = entries.find(isOrdinary);
  if (!word || isMostlyName(entries)) {
    const pair = entries.length === 0 && stem.length > 2 && isKanji(stem) && twoParts(table, stem);
    if (pair) return [pair];
    const isSayable =
      isKatakana(stem) || (/^[\p{sc=Han}ぁ-ゖヶノ]+$/u.test(stem) && stem.length <= LONGEST_UNLISTED_STEM);
    const isMixed = !isKatakana(stem) && !isKanji(stem) && !isHiragana(stem);
    return (isSayable && (namesAnyStem || !isMixed)) || entries.some(isNameEntry) ? spellings(table, stem, wanted) : [];
  }
  const limit = isKatakana(stem) || namesAnyStem ? ORDINARY_STEM_COST : FREQUENT_STEM_COST;
  const listed = listedSpellings(table, stem, wanted).filter(({ cost }) => cost < limit);
  const asWord: Spelling = { text: spell(stem, word), cost: ORDINARY_STEM_COST, origin: "reading" };
  return namesAnyStem && !isKatakana(stem) ? [...listed, asWord] : listed;
}

/** Where the ending calls for it, the reading after the Chinese goes ahead of all but the frequent ones. */
export function withOnReading(table: NameTable, stem: string, found: readonly Spelling[]): readonly Spelling[] {
  const reading = found.length > 0 && isKanji(stem) && stem.length === 2 && readingOf(table, stem, "on");
  if (!reading || table.entries(stem).some(isOrdinary)) return found;
  const text = hepburn(reading);
  const listed = found.find((spelling) => spelling.text === text);
  const cost = listed || found[0].cost > ORDINARY_STEM_COST ? found[0].cost - 1 : ORDINARY_STEM_COST + 1;
  return [...found, { text, cost, origin: listed?.origin ?? "reading" }];
}
