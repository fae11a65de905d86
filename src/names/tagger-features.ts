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
const LENGTHS = 5;
const COST_STEPS = [75, 110];
/** For each group and edge: no entry, or the longest one's length and how likely it is. */
const PER_EDGE = 1 + LENGTHS * (COST_STEPS.length + 1);

const FIRST = { script: CHARACTER_BUCKETS, style: CHARACTER_BUCKETS + 8, listed: CHARACTER_BUCKETS + 8 + STYLES };

function addListed(features: Uint16Array, stride: number, text: string, table: NameTable): void {
  const longest = new Uint8Array(features.length);
  for (let start = 0; start < text.length; start++) {
    for (const { end, entries } of table.prefixes(text, start)) {
      for (const { kind, cost } of entries) {
        const group = GROUPS[kind];
        if (group === undefined) continue;
        const value =
          1 + (Math.min(end - start, LENGTHS) - 1) + LENGTHS * COST_STEPS.filter((step) => cost > step).length;
        for (const [edge, unit] of [start, end - 1].entries()) {
          const at = unit * stride + 3 + 2 * group + edge;
          if (end - start <= longest[at]) continue;
          longest[at] = end - start;
          features[at] = FIRST.listed + (2 * group + edge) * PER_EDGE + value;
        }
      }
    }
  }
}

/** [UTF-16 units, features]: the character, its script, the style, and with a table the entries that begin and end there. */
export function taggerFeatures(text: string, table: NameTable | undefined, style = 0): Uint16Array {
  const stride = table ? 3 + 2 * GROUP_COUNT : 3;
  const features = new Uint16Array(text.length * stride);
  for (let unit = 0; unit < text.length; unit++) {
    features[unit * stride] = text.charCodeAt(unit) % CHARACTER_BUCKETS;
    features[unit * stride + 1] = FIRST.script + 1 + SCRIPTS.findIndex((script) => script.test(text[unit]));
    features[unit * stride + 2] = FIRST.style + style;
    for (let edge = 0; edge < stride - 3; edge++) features[unit * stride + 3 + edge] = FIRST.listed + edge * PER_EDGE;
  }
  if (table) addListed(features, stride, text, table);
  return features;
}
