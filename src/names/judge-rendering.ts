// Decides whether what a translation made of a name is right.
import { capitalize } from "../japanese/capitalize.ts";
import type { NameSpan } from "./fixed-span.ts";
import { guessedSpellings, type Judgement, judgeGuess } from "./judge-guess.ts";
import type { NameTable } from "./name-table.ts";

export type { Judgement };

/** The spellings under which a translation holds the name. */
export function acceptedSpellings(surface: string, name: NameSpan): string[] {
  return name.origin === "glossary" ? [name.target] : guessedSpellings(surface, name);
}

/** Japanese for Japan. */
const isDemonym = (text: string, country: string): boolean =>
  /(?:ese|ans?|ish|i)$/.test(text) && text.slice(0, 3) === country.slice(0, 3);

function judgeTerm(text: string, { target, class: nameClass }: NameSpan): Judgement {
  const isSpelt = [target, capitalize(target)].some((form) => form === text || form === text.replace(/\s/g, " "));
  if (isSpelt || (nameClass === "country" && isDemonym(text, target))) return "right";
  // An era's name may have become a year, which must not be lost.
  return /\d/.test(text) && !/\d/.test(target) ? "unknown" : "wrong";
}

export function judgeRendering(table: NameTable, surface: string, name: NameSpan, text: string): Judgement {
  if (name.origin === "glossary") return judgeTerm(text, name);
  return text === surface ? "wrong" : judgeGuess(table, surface, name, text);
}
