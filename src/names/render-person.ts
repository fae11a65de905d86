// Spells a Japanese person's name, the given name first.
import { hepburn } from "../japanese/hepburn.ts";
import { isKatakana } from "../japanese/script.ts";
import { endingsOf } from "./generic-endings.ts";
import { isNameEntry, type NameTable, type TableEntry } from "./name-table.ts";
import { byCost, isCustomary, listedSpellings, type Spelling } from "./spelling.ts";
import { spellings, unlistedSpelling } from "./unlisted-spelling.ts";

const SEPARATOR = /[ ・=]+/;
/** What a second part has to make up for. */
const SPLIT_COST = 15;
const FREQUENT_COST = 80;
const LONGEST_NAME = 10;

const isFrequentSurname = (table: NameTable, word: string): boolean =>
  table.entries(word).some(({ kind, cost }) => kind === "surname" && cost < FREQUENT_COST);

function join(table: NameTable, surname: string, given: string): Spelling[] {
  if (
    isKatakana(given) &&
    table.entries(surname).some(({ kind }) => kind.endsWith("Word")) &&
    !isFrequentSurname(table, surname)
  )
    return [];
  // A title such as 親王 is no part of a given name.
  if (endingsOf(given)[0]?.class === "person") return [];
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
function spellFullName(table: NameTable, surface: string, entry: TableEntry): Spelling {
  if (isCustomary(entry)) return { text: entry.value, cost: entry.cost, origin: "dictionary" };
  const [family, given] = entry.value.split(" ");
  const split = table
    .prefixes(surface, 0)
    .findLast(({ entries }) => entries.some(({ value }) => value === family))?.end;
  const text = hepburn(family, surface.slice(0, split));
  const surname = split ? { source: surface.slice(0, split), text } : undefined;
  return { text: `${hepburn(given, surface.slice(split))} ${text}`, cost: entry.cost, origin: "dictionary", surname };
}

/** The likeliest first. */
export function personSpellings(table: NameTable, surface: string): Spelling[] {
  const parts = surface.split(SEPARATOR).filter(Boolean);
  const whole = parts.join("");
  const listed = table
    .entries(whole)
    .filter(({ kind }) => kind === "fullName" && !isKatakana(whole))
    .map((entry) => spellFullName(table, whole, entry));
  if (whole.length > LONGEST_NAME && !isKatakana(whole)) return listed;
  if (parts.length > 1) {
    const built = parts.length === 2 ? join(table, parts[0], parts[1]) : [];
    return [...listed, ...built].sort(byCost);
  }
  const isGuessable = (isKatakana(whole) || !/[ァ-ヺ]{2}/.test(whole)) && !table.entries(whole).some(isNameEntry);
  const guessed = isGuessable && unlistedSpelling(table, whole, whole.length < 3 ? "given" : "other");
  const single = [...listedSpellings(table, whole, ["surname", "given"]), guessed || []].flat();
  const characters = [...whole];
  // A run of one kind of kana has no mark of where it would split.
  const cuts = [...characters.keys()].filter(
    (at) =>
      at > 0 &&
      at < 5 &&
      characters.length > 2 &&
      !/^[ァ-ヺー]{2}/.test(whole) &&
      !/^[ぁ-ヺー]{2}|^.々|[ノの]/u.test(characters[at - 1] + characters[at]),
  );
  const split = cuts.flatMap((at) => join(table, characters.slice(0, at).join(""), characters.slice(at).join("")));
  return [...listed, ...single, ...split].sort(byCost);
}

/** From a reading that the text gives. Unless it has a space, a listed surname or given name shows where it divides. */
export function spellReading(table: NameTable, surface: string, kana: string): Spelling {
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
