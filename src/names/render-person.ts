// Spells a person's name, the given name first.
import { hepburn } from "../japanese/hepburn.ts";
import { isKatakana } from "../japanese/script.ts";
import type { NameTable, TableEntry } from "./name-table.ts";
import { byCost, isCustomary, listedSpellings, type Spelling, spellings, unlistedSpelling } from "./spelling.ts";

export interface PersonSpelling extends Spelling {
  /** Of a full name. Later mentions of the surname alone are spelt the same. */
  readonly surname?: { readonly source: string; readonly text: string };
}

const SEPARATOR = /[ ・=]+/;
/** What a second part has to make up for. */
const SPLIT_COST = 15;

function join(table: NameTable, surname: string, given: string): PersonSpelling[] {
  const pairs = spellings(table, surname, ["surname"])
    .slice(0, 2)
    .flatMap((family) =>
      spellings(table, given, ["given"])
        .slice(0, 3)
        .map((own) => [family, own]),
    );
  return pairs.map(([family, own]) => ({
    // The の of an old clan's name stays between its parts.
    text: /^(?:Minamoto|Taira|Fujiwara)no$/.test(family.text)
      ? `${family.text.slice(0, -2)} no ${own.text}`
      : `${own.text} ${family.text}`,
    cost: family.cost + own.cost + SPLIT_COST,
    origin: family.origin === "dictionary" ? own.origin : "reading",
    surname: { source: surname, text: family.text },
  }));
}

/** A listed full name's reading is stored as "surname given". */
function spellFullName(table: NameTable, surface: string, entry: TableEntry): PersonSpelling {
  if (isCustomary(entry)) return { text: entry.value, cost: entry.cost, origin: "dictionary" };
  const [family, given] = entry.value.split(" ");
  const split = table
    .prefixes(surface, 0)
    .findLast(({ entries }) => entries.some(({ value }) => value === family))?.end;
  const text = hepburn(family, surface.slice(0, split));
  const surname = split ? { source: surface.slice(0, split), text } : undefined;
  return { text: `${hepburn(given, surface.slice(split))} ${text}`, cost: entry.cost, origin: "dictionary", surname };
}

/** Katakana names keep their order. */
function foreignName(table: NameTable, parts: readonly string[]): PersonSpelling[] {
  const spelt = parts.map(
    (part, index) =>
      spellings(table, part, index === parts.length - 1 ? ["surname", "given"] : ["given", "surname"])[0],
  );
  if (spelt.some((part) => !part)) return [];
  const origin = spelt.every((part) => part.origin === "dictionary") ? "dictionary" : "reading";
  const surname = { source: parts[parts.length - 1], text: spelt[spelt.length - 1].text };
  return [{ text: spelt.map(({ text }) => text).join(" "), cost: 100 * parts.length, origin, surname }];
}

/** The likeliest first. */
export function personSpellings(table: NameTable, surface: string): PersonSpelling[] {
  const parts = surface.split(SEPARATOR).filter(Boolean);
  const whole = parts.join("");
  const listed = table
    .entries(whole)
    .filter(({ kind }) => kind === "fullName")
    .map((entry) => spellFullName(table, whole, entry));
  if (parts.length > 1) {
    const built = parts.every(isKatakana)
      ? foreignName(table, parts)
      : parts.length === 2
        ? join(table, parts[0], parts[1])
        : [];
    return [...listed, ...built].sort(byCost);
  }
  const isForeign = isKatakana(whole);
  const single = [...listedSpellings(table, whole, ["surname", "given"]), unlistedSpelling(table, whole) ?? []].flat();
  const characters = [...whole];
  // A run of one kind of kana has no mark of where it would split.
  const cuts = [...characters.keys()].filter(
    (at) =>
      at > 0 &&
      at < 5 &&
      characters.length > 2 &&
      !isForeign &&
      !/^[ぁ-ヺー]{2}|^.々|[ノの]/u.test(characters[at - 1] + characters[at]),
  );
  const split = cuts.flatMap((at) => join(table, characters.slice(0, at).join(""), characters.slice(at).join("")));
  return [...listed, ...single, ...split].sort(byCost);
}

/** From a reading that the text gives. Unless it has a space, a listed surname or given name shows where it divides. */
export function spellReading(table: NameTable, surface: string, kana: string): PersonSpelling {
  const readingsOf = (part: string, kind: string): string[] =>
    table
      .entries(part)
      .flatMap((entry) => (entry.kind === kind && entry.value && entry.value !== kana ? [entry.value] : []));
  const cuts =
    surface.length > 2 && !table.entries(surface).some(({ value }) => value === kana)
      ? [2, 1, 3].filter((at) => at < surface.length)
      : [];
  const [surnameLength] = cuts.flatMap((at) => [
    ...readingsOf(surface.slice(0, at), "surname")
      .filter((reading) => kana.startsWith(reading))
      .map(({ length }) => length),
    ...readingsOf(surface.slice(at), "given")
      .filter((reading) => kana.endsWith(reading))
      .map(({ length }) => kana.length - length),
  ]);
  const value =
    /[ ・]/.test(kana) || !surnameLength
      ? kana.replace("・", " ")
      : `${kana.slice(0, surnameLength)} ${kana.slice(surnameLength)}`;
  const spelling = value.includes(" ")
    ? spellFullName(table, surface, { kind: "fullName", cost: 0, value })
    : { text: hepburn(kana, surface), cost: 0 };
  return { ...spelling, origin: "reading" };
}
