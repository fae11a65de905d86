// What a tagger knows of each character besides the encoder's view of it.
import type { Kind, NameTable } from "./name-table.ts";

const CHARACTER_BUCKETS = 4093;
const SCRIPTS = [/\p{sc=Han}/u, /[ぁ-ゖ]/, /[ァ-ヺー]/, /[A-Z]/, /[a-z]/, /\d/];
/** Corpora draw a name's edges differently. Telling the tagger which one a sentence is from keeps their habits apart. */
export const STYLES = 4;

const GROUPS: Partial<Record<Kind, number>> = {
  surname: 0,
  given: 1,
  fullName: 2,
  place: 3,
  country: 4,
  otherName: 5,
  commonWord: 6,
  rareWord: 7,
};
const GROUP_COUNT = 8;
const FIRST_WORD_GROUP = 6;
const LENGTHS = 5;
const COST_STEPS = [75, 110];
/** For each group, the entries that begin and that end at a character. Then the names and the words that run on past it. */
const LISTED_FEATURES = 2 * GROUP_COUNT + 2;
/** For each of those: no entry, or the longest one's length and how likely it is. */
const VALUES = 1 + LENGTHS * (COST_STEPS.length + 1);
const OWN_FEATURES = 3;

const FIRST = { script: CHARACTER_BUCKETS, style: CHARACTER_BUCKETS + 8, listed: CHARACTER_BUCKETS + 8 + STYLES };

function addListed(features: Uint16Array, stride: number, text: string, table: NameTable): void {
  const longest = new Uint8Array(features.length);
  const note = (unit: number, feature: number, length: number, value: number): void => {
    const at = unit * stride + OWN_FEATURES + feature;
    if (length <= longest[at]) return;
    longest[at] = length;
    features[at] = FIRST.listed + feature * VALUES + value;
  };
  for (let start = 0; start < text.length; start++) {
    for (const { end, entries } of table.prefixes(text, start)) {
      const length = end - start;
      for (const { kind, cost } of entries) {
        const group = GROUPS[kind];
        if (group === undefined) continue;
        const value = Math.min(length, LENGTHS) + LENGTHS * (+(cost > COST_STEPS[0]) + +(cost > COST_STEPS[1]));
        note(start, 2 * group, length, value);
        note(end - 1, 2 * group + 1, length, value);
        for (let unit = start; unit < end - 1; unit++)
          note(unit, 2 * GROUP_COUNT + +(group >= FIRST_WORD_GROUP), length, value);
      }
    }
  }
}

/** [UTF-16 units, features]: the character, its script, the style, and with a table the entries around it. */
export function taggerFeatures(text: string, table: NameTable | undefined, style = 0): Uint16Array {
  const stride = OWN_FEATURES + (table ? LISTED_FEATURES : 0);
  const features = new Uint16Array(text.length * stride);
  for (let unit = 0; unit < text.length; unit++) {
    features[unit * stride] = text.charCodeAt(unit) % CHARACTER_BUCKETS;
    features[unit * stride + 1] = FIRST.script + 1 + SCRIPTS.findIndex((script) => script.test(text[unit]));
    features[unit * stride + 2] = FIRST.style + style;
    for (let feature = 0; feature < stride - OWN_FEATURES; feature++)
      features[unit * stride + OWN_FEATURES + feature] = FIRST.listed + feature * VALUES;
  }
  if (table) addListed(features, stride, text, table);
  return features;
}
