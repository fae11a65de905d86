// Gets names wrong as translators do, so that the model learns to point at a name by its place and not by its spelling.

import { toRomaji } from "wanakana";
import type { Pair } from "../../src/io/read-pairs.ts";
import { capitalize } from "../../src/japanese/capitalize.ts";
import { findWholeWords } from "../../src/names/whole-words.ts";
import type { Random } from "../../src/tensor/random.ts";
import type { Kanji } from "./dictionaries.ts";

type Name = Pair["names"][number];

const BEFORE_DROPPED = /(?:\b(?:in|at|of|to|from|by|and|with|for) )?(?:the )?$/i;

export function nameCorrupter(
  kanji: readonly Kanji[],
  others: readonly string[],
  random: Random,
): (pair: Pair) => Pair {
  const known = new Map(kanji.map((entry) => [entry.kanji, entry]));
  const eachKanji = (ja: string, choose: (entry: Kanji) => readonly string[]): string[] =>
    [...ja].map((letter) => random.pick(known.has(letter) ? choose(known.get(letter) as Kanji) : [letter]) ?? "");

  function misread({ ja, en }: Name): string {
    const ending = / (?:[A-Z][a-z]+)$/.exec(en)?.[0] ?? "";
    const keepsEnding = ending !== "" && ja.length > 2 && random.chance(0.5);
    const kana = eachKanji(keepsEnding ? ja.slice(0, -1) : ja, ({ on, kun }) => [...on, ...kun.slice(0, 2)]);
    const syllables = kana.map((reading) => reading.replace(/\..*|-/g, ""));
    const cut = ja.length > 2 && random.chance(0.4) ? 2 : syllables.length;
    const words = [syllables.slice(0, cut), syllables.slice(cut)].map((part) => toRomaji(part.join("")));
    return (
      words
        .join(" ")
        .split(/[^a-z]+/)
        .filter(Boolean)
        .map(capitalize)
        .join(" ") + (keepsEnding ? ending : "")
    );
  }

  function literal(name: Name): string {
    if (!/^\p{sc=Han}{1,5}$/u.test(name.ja)) return random.chance(0.3) ? name.en.toLowerCase() : misread(name);
    const words = eachKanji(name.ja, ({ meanings }) => meanings.filter((word) => /^[a-z]+$/.test(word)).slice(0, 2));
    const kept = words.filter((word) => /^[a-z]+$/.test(word));
    const cased = random.chance(0.5) ? kept.map(capitalize) : kept;
    return cased.length > 1 && random.chance(0.15) ? `${cased.pop()} of ${cased.join(" ")}` : cased.join(" ");
  }

  function wrongly(name: Name): string {
    const draw = random.uniform();
    if (draw < 0.5) return name.en;
    if (draw < 0.58) return random.pick(others);
    if (draw < 0.66)
      return name.en.replace(/^(Mount |Lake |Cape |Hotel )?[\w']+/, `$1${random.pick(others).split(" ")[0]}`);
    return draw < 0.83 ? misread(name) : draw < 0.96 ? literal(name) : "";
  }

  /** A dropped name keeps its English, which the sentence then lacks. */
  return ({ ja, en, names }) => {
    const corrupted: Name[] = [];
    for (const name of names) {
      const places = findWholeWords(en, name.en);
      if (places.length !== 1 || ja.indexOf(name.ja) !== ja.lastIndexOf(name.ja)) continue;
      const [before, after, wrong] = [en.slice(0, places[0].start), en.slice(places[0].end), wrongly(name)];
      en = wrong
        ? before + wrong + after
        : `${before.replace(BEFORE_DROPPED, "").trimEnd()}${after.replace(/^'s/, "")}`;
      corrupted.push({ ...name, en: wrong || name.en });
    }
    return { ja, en: en.replace(/^[ ,]+/, "").replace(/^$/, "."), names: corrupted };
  };
}
