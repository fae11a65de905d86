// Mends the edges of a tagged span, since the tagger sometimes stops inside a word or a name.
import { overlap } from "../japanese/span.ts";
import { endsWord, startsWord } from "../japanese/word-boundary.ts";
import type { Entity } from "../models/tagger/tags.ts";
import type { Evidence } from "./candidate-spans.ts";
import { endingsOf } from "./generic-endings.ts";
import { HONORIFIC, INFLECTION, isPersonal, TITLE } from "./name-class.ts";
import { isCountry, isNameEntry, isOrdinary, type NameTable } from "./name-table.ts";
import { FOREIGN_NAME, isSmallWord } from "./render-foreign.ts";
import { personSpellings } from "./render-person.ts";
import { isCustomary, listedSpellings, THING_KINDS } from "./spelling.ts";

const KATAKANA = /[ァ-ヺー]/;
const FOREIGN_NAMES = new RegExp(FOREIGN_NAME, "g");
/** These follow a name without being part of it. */
const SUFFIX =
  /^[氏家派側戦系軍党邸宅方達等似役作著訳編撰宛案説伝像流式製産内発的対前元現新主副夫妻父母兄弟姉妹翁卿公王帝師様君殿人語沖着行勢]/;
const LONGEST_ENDING = 5;
const FREQUENT_COST = 100;
const SUSPECTED = 0.1;

function toWholeWords(text: string, entity: Entity, table: NameTable): Entity {
  let { start, end } = entity;
  while (start < end - 1 && /[・= ]/.test(text[start])) start++;
  while (start < end - 1 && /[・= ]/.test(text[end - 1])) end--;
  const isListed = table.entries(text.slice(start, end)).some(isNameEntry);
  if (!isListed || !startsWord(text, { start, end }))
    while (KATAKANA.test(text[start]) && KATAKANA.test(text[start - 1] ?? "")) start--;
  if (!isListed || !endsWord(text, { start, end }))
    while (KATAKANA.test(text[end - 1]) && KATAKANA.test(text[end] ?? "")) end++;
  const longer = endsWord(text, { start, end })
    ? undefined
    : table.prefixes(text, start).findLast((word) => word.end > end);
  return { start, end: longer?.end ?? end, class: entity.class };
}

/** Takes in the other words of a foreign name, unless they are ordinary ones or places in a list. */
function toWholeForeignName(text: string, entity: Entity, evidence: Evidence, table: NameTable): Entity {
  let { start, end } = entity;
  if (!KATAKANA.test(text.slice(start, end))) return entity;
  const from = Math.max(0, start - 40);
  for (const { 0: name, index } of text.slice(from, end + 40).matchAll(FOREIGN_NAMES)) {
    const run = { start: from + index, end: from + index + name.length };
    if (!overlap(run, entity) || (run.start >= start && run.end <= end) || name.includes(" ")) continue;
    const places = evidence.entities.filter((other) => other.class === "place" && overlap(other, run));
    const belongs = ({ 0: word, index: at }: RegExpExecArray): boolean => {
      const entries = table.entries(word);
      const span = { start: run.start + at, end: run.start + at + word.length };
      if (entries.some(isCountry)) return false;
      return !entries.some(isOrdinary) || isSmallWord(word) || evidence.inName(span) > SUSPECTED;
    };
    const isListed = table.entries(name.replace(/[・=]/g, "")).some(isNameEntry);
    if (isListed || (places.length < 2 && [...name.matchAll(/[ァ-ヺー]+/g)].every(belongs)))
      [start, end] = [Math.min(start, run.start), Math.max(end, run.end)];
  }
  return { ...entity, start, end };
}

const isAfterword = (words: string): boolean => HONORIFIC.test(words) || TITLE.test(words);

/** A kanji left over before a particle or a title is the end of the name: 白石麻 and 衣, 伊勢 and 丹. */
function withLastKanji(text: string, entity: Entity, table: NameTable): Entity {
  const { start, end } = entity;
  const [rest, after] = [text.slice(end, end + 8), text.slice(end + 1, end + 8)];
  const isLeftOver =
    /^\p{sc=Han}{2}/u.test(text.slice(end - 1, end + 3)) && (!/^\p{sc=Han}/u.test(after) || isAfterword(after));
  const beginsWord = (): boolean =>
    table.prefixes(text, end).some((word) => word.end > end + 1 && word.entries.some(isOrdinary));
  if (!isLeftOver || TITLE.test(rest) || beginsWord()) return entity;
  const isPerson = isPersonal(entity.class);
  const costOf = (name: string): number =>
    (isPerson ? personSpellings(table, name) : listedSpellings(table, name, THING_KINDS)).find(
      ({ origin }) => origin === "dictionary",
    )?.cost ?? Infinity;
  // 尊氏 is one name, but 菅氏 is Mr. Suga.
  const limit = SUFFIX.test(rest)
    ? Math.min(FREQUENT_COST, costOf(text.slice(start, end)) - 30)
    : isPerson
      ? Infinity
      : FREQUENT_COST;
  return costOf(text.slice(start, end + 1)) < limit ? { ...entity, end: end + 1 } : entity;
}

/** A given name in hiragana looks like the rest of the sentence: 菊池 and たけし. */
function withKanaGivenName(text: string, entity: Entity, table: NameTable): Entity {
  if (!isPersonal(entity.class) || !INFLECTION.test(text.slice(entity.end, entity.end + 3))) return entity;
  const given = table
    .prefixes(text, entity.end)
    .findLast(
      ({ end, entries }) =>
        entries.some(({ kind, cost }) => kind === "given" && cost < FREQUENT_COST) &&
        !INFLECTION.test(text.slice(end, end + 3)),
    );
  return given && given.end - entity.end > 2 ? { ...entity, end: given.end } : entity;
}

/** Takes in a generic ending that follows, which also says what the name names: 只見 and 線. */
function withGenericEnding(text: string, entity: Entity): Entity {
  const name = text.slice(entity.start, entity.end);
  for (let end = Math.min(text.length, entity.end + LONGEST_ENDING); end > entity.end; end--) {
    const ending = endingsOf(text.slice(entity.start, end)).find(({ ja }) => ja.length >= end - entity.end);
    const isCut = ending && ending.ja.length > end - entity.end;
    if (!ending || ending.fuses) continue;
    if (!isCut && (ending.isTrade || (endingsOf(name).length > 0 && name.length > 2))) continue;
    const isWordEnd =
      ending.ja.length > 1
        ? endsWord(text, { start: entity.start, end })
        : !/^\p{sc=Han}/u.test(text.slice(end, end + 2));
    if (isWordEnd && !HONORIFIC.test(text.slice(entity.end, end + 2)))
      return { start: entity.start, end, class: ending.class };
  }
  return entity;
}

/** A longer name with an English of its own is the one that is meant: 源 and 氏物語, 太平洋 and 戦争. */
function toWellKnownThing(text: string, entity: Entity, table: NameTable): Entity {
  const { end, entries } = table.longest(text, entity.start);
  const whole = { start: entity.start, end, class: "other" };
  const isThing = entries.every(({ kind }) => THING_KINDS.includes(kind));
  return end > entity.end + 1 && isThing && isCustomary(entries[0]) && endsWord(text, whole) ? whole : entity;
}

/** The tagger may take in the honorific of a name that it does not know: ほしさき君. */
function withoutHonorific(text: string, entity: Entity, table: NameTable): Entity {
  const name = text.slice(entity.start, entity.end);
  const honorific = /(?<=..)(?:さん|さま|くん|ちゃん|[様君])$/.exec(name);
  const isApart = honorific && isPersonal(entity.class) && !table.entries(name).some(isNameEntry);
  return isApart ? { ...entity, end: entity.start + honorific.index } : entity;
}

export function mendEdges(text: string, entity: Entity, evidence: Evidence, table: NameTable): Entity {
  const listed = toWellKnownThing(text, toWholeWords(text, entity, table), table);
  const words = toWholeForeignName(text, listed, evidence, table);
  const ended = withGenericEnding(text, words);
  if (ended !== words) return ended;
  return withoutHonorific(text, withKanaGivenName(text, withLastKanji(text, words, table), table), table);
}
