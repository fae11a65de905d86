// Spells a foreign name of several words, which keep their order: ジョージ・W・ブッシュ, ヘンリー8世, ゴールデン・ゲート・ブリッジ.
import { capitalize } from "../japanese/capitalize.ts";
import type { Kind, NameTable } from "./name-table.ts";
import { isCustomary, listedSpellings, type Spelling, THING_KINDS } from "./spelling.ts";
import { spellings } from "./unlisted-spelling.ts";

const WORD = "[ァ-ヺ][ァ-ヺー]*";
const INITIALS = "(?:[A-Z][.・ ]{1,2})*";
const REGNAL = "(?:[12]\\d|[1-9]|十?[一二三四五六七八九十])世(?![紀代帯界])";
/** The source of a pattern for such a name, or for a single word. */
export const FOREIGN_NAME = `${INITIALS}${WORD}(?:[・= ]${INITIALS}${WORD})*(?:${REGNAL})?`;
const WHOLE_NAME = new RegExp(`^${FOREIGN_NAME}$`);

// biome-ignore format: a table
const SMALL_WORDS: Readonly<Record<string, string>> = {
  ド: "de", デ: "de", デュ: "du", ダ: "da", ディ: "di", デル: "del", ドス: "dos", ラ: "la", ル: "le", ファン: "van", ヴァン: "van", フォン: "von",
  ビン: "bin", アル: "al", エル: "el", オブ: "of", ザ: "the", アンド: "and", イン: "in", オン: "on", フォー: "for", バイ: "by",
};
const ALWAYS: Readonly<Record<string, string>> = { セント: "St.", ジュニア: "Jr.", サン: "San", サー: "Sir" };
/** How likely a name must be to go ahead of a loan word with the same katakana: in a thing's name, and in a person's. */
const [FREQUENT_COST, RARE_COST] = [60, 150];
const PART_COST = { listed: 40, unlisted: 130 };

const KANJI_DIGITS = "〇一二三四五六七八九十";
const ROMAN_UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];

function romanNumeral(written: string): string {
  const number = Number(written) || [...written].reduce((sum, digit) => sum + KANJI_DIGITS.indexOf(digit), 0);
  return "X".repeat(Math.floor(number / 10)) + ROMAN_UNITS[number % 10];
}

export const isSmallWord = (katakana: string): boolean => katakana in SMALL_WORDS || katakana in ALWAYS;
export const isForeignName = (text: string): boolean => WHOLE_NAME.test(text);

function spellPart(table: NameTable, parts: readonly string[], index: number, isPerson: boolean): Spelling | undefined {
  const [part, isLast] = [parts[index], index === parts.length - 1];
  const known = (text: string): Spelling => ({ text, cost: 0, origin: "dictionary" });
  if (/^[A-Z]/.test(part)) return known(`${part}.`);
  const small = isLast ? undefined : SMALL_WORDS[part];
  if (small) return known(index > 0 ? small : capitalize(small));
  if (part in ALWAYS && isLast === (part === "ジュニア") && parts.length > 1) return known(ALWAYS[part]);
  const loan = table.entries(part).find((entry) => entry.kind === "commonWord" && isCustomary(entry));
  const personal: Kind[] = isLast && index > 0 ? ["surname"] : ["given"];
  const names = spellings(table, part, isPerson ? personal : [...THING_KINDS, ...personal]);
  // A dictionary may answer a part with the whole of a famous name.
  const name = names.find(({ text }) => !text.includes(" ")) ?? names[0];
  const isSurer = name?.origin === "dictionary" && name.cost < (isPerson ? RARE_COST : FREQUENT_COST);
  return loan && !isSurer ? known(loan.value) : name;
}

/** The likeliest first. `surface` must pass `isForeignName`. */
export function foreignSpellings(table: NameTable, surface: string, isPerson: boolean): Spelling[] {
  const [, name, regnal] = /^(.*?)(?:([\d\p{sc=Han}]+)世)?$/u.exec(surface) as RegExpExecArray;
  const parts = name.split(/[・= .]+/);
  const listed = listedSpellings(
    table,
    parts.join(""),
    isPerson && parts.length > 1 ? ["fullName"] : THING_KINDS,
  ).filter(({ text }) => parts.length === 1 || /[ -]/.test(text));
  const spelt = parts.flatMap((_, index) => spellPart(table, parts, index, isPerson || Boolean(regnal)) ?? []);
  if (spelt.length < parts.length) return listed;
  // An equals sign stands for a hyphen, unless it is all that divides a person's names.
  const joints =
    name.match(/[・= .]+/g)?.map((joint) => (joint === "=" && (!isPerson || name.includes("・")) ? "-" : " ")) ?? [];
  const built: Spelling = {
    text: spelt.map(({ text }, index) => text + (joints[index] ?? "")).join(""),
    cost: spelt.reduce((sum, { origin }) => sum + PART_COST[origin === "dictionary" ? "listed" : "unlisted"], 0),
    origin: spelt.every(({ origin }) => origin === "dictionary") ? "dictionary" : "reading",
  };
  return [...listed, { ...built, cost: Math.max(built.cost, ...listed.map(({ cost }) => cost + 1)) }].map(
    (spelling) => {
      const words = spelling.text.split(" ");
      if (regnal) return { ...spelling, text: `${spelling.text} ${romanNumeral(regnal)}`, class: "person" };
      const hasSurname = isPerson && words.length === parts.length;
      return hasSurname
        ? { ...spelling, surname: { source: parts[parts.length - 1], text: words[words.length - 1] } }
        : spelling;
    },
  );
}
