// The clips that show a gloss: its own, or else those of its letters.
import { OUT_OF_VOCABULARY } from "../../io/gloss-notation.ts";
import { loadAnalyser, readAloud } from "../analyser.ts";
import { lettersOf } from "../fingerspelling.ts";
import { withoutVariant } from "../sign-index.ts";
import { roleOf, type SignRules } from "../sign-rules.ts";
import type { Clip, Lexicon } from "./lexicon.ts";

export type Choice =
  | { readonly shown: "clip" | "fingerspelled"; readonly clips: readonly Clip[] }
  | { readonly shown: "missing"; readonly reason: string };

const missing = (reason: string): Choice => ({ shown: "missing", reason });

export async function chooseClips(gloss: string, { signs, letters }: Lexicon, rules: SignRules): Promise<Choice> {
  const own = signs.find(gloss);
  const isFunctionSign = roleOf(gloss, rules) === "function";
  // The nod N is not the letter n.
  if (own && !(isFunctionSign && gloss.length === 1 && own.gloss !== gloss)) return { shown: "clip", clips: [own] };
  if (gloss === OUT_OF_VOCABULARY) return missing("the model has no gloss for a word");
  if (isFunctionSign) return missing("no clip, and a function sign is not spelt");
  const word = withoutVariant(gloss);
  const reading = /\p{sc=Han}/u.test(word) ? readAloud(word, await loadAnalyser()) : word;
  const spelt = lettersOf(reading ?? "").map(({ letter, parts }) => {
    const keys = [[letter], parts].find((way) => way?.every((key) => letters.has(key)));
    return { letter, clips: keys?.map((key) => letters.get(key) as Clip) };
  });
  if (spelt.length === 0) return missing("no clip, and no known reading to spell");
  // A word with letters left out would be another word.
  const lacking = new Set(spelt.filter(({ clips }) => !clips).map(({ letter }) => letter));
  if (lacking.size > 0) return missing(`no clip for it, or for the letters ${[...lacking].join(" ")}`);
  return { shown: "fingerspelled", clips: spelt.flatMap(({ clips = [] }) => clips) };
}
