// Decides whether what a translation made of a name is right. Without a glossary koyu's own reading is only a guess, so a
// rendering counts as wrong only if it can't be the name at all.
import { spellingSimilarity, styleKey } from "../japanese/romanization-key.ts";
import type { NameSpan } from "./fixed-span.ts";
import { endingsOf } from "./generic-endings.ts";
import { isPersonal } from "./name-class.ts";
import type { NameTable } from "./name-table.ts";
import { readsAs } from "./possible-readings.ts";

export type Judgement = "right" | "wrong" | "unknown";

/** The spellings under which a translation holds the name. A found name may also lose its generic words or turn its order. */
export function acceptedSpellings(surface: string, { target, alternatives, origin }: NameSpan): string[] {
  if (origin === "glossary") return [target];
  const generic = new Set(endingsOf(surface).flatMap(({ pattern }) => pattern.split(" ")));
  const spellings = [target, ...alternatives].flatMap((spelling) => {
    const own = spelling.split(" ").filter((word) => !generic.has(word));
    const stem = generic.size > 0 ? [own.join(" ").replace(/-\w+$/, "")] : [];
    return [spelling, own.join(" "), ...(own.length === 2 ? [`${own[1]} ${own[0]}`] : []), ...stem];
  });
  return [...new Set(spellings)].filter(Boolean);
}

/** Japanese for Japan. */
const isDemonym = (text: string, country: string): boolean =>
  /(?:ese|ans?|ish|i)$/.test(text) && text.slice(0, 3) === country.slice(0, 3);

function judgeTerm(text: string, { target, class: nameClass }: NameSpan): Judgement {
  const isCapitalized = text === target[0].toUpperCase() + target.slice(1);
  return text === target || isCapitalized || (nameClass === "country" && isDemonym(text, target)) ? "right" : "wrong";
}

export function judgeRendering(table: NameTable, surface: string, name: NameSpan, text: string): Judgement {
  if (name.origin === "glossary") return judgeTerm(text, name);
  if (text === surface) return "wrong";
  const accepted = acceptedSpellings(surface, name);
  if (accepted.some((spelling) => styleKey(spelling) === styleKey(text))) return "right";
  const words = text.match(/\p{Lu}[\p{L}\p{M}]*/gu) ?? [];
  if (words.some((word) => readsAs(table, surface, word).length > 0)) return "right";
  if (spellingSimilarity(text, accepted) > 0.5) return "unknown";
  return name.origin === "dictionary" && isPersonal(name.class) ? "wrong" : "unknown";
}
