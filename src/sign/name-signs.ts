// The general name dictionary that Miyazaki et al. leave as future work: a fixed sign, else kanji by kanji, else fingerspelling.
import { parseGlosses } from "../io/gloss-notation.ts";
import { fold } from "../japanese/fold.ts";
import { withUsualKanji } from "../japanese/kanji-variants.ts";
import { isKatakana } from "../japanese/script.ts";
import { endingsOf } from "../names/generic-endings.ts";
import type { SourceName } from "../translate/translation.ts";
import { inKatakana } from "./fingerspelling.ts";
import type { Lexicon } from "./motion/lexicon.ts";
import { nameReading, partsOf, type ReadingSources } from "./name-reading.ts";
import type { SignIndex } from "./sign-index.ts";

export interface PlainSign {
  readonly gloss: string;
  readonly fingerspelled?: boolean;
}

export interface NameSources extends ReadingSources {
  /** The gloss under which the lexicon or the model has a sign for the word. Without either, there is no such function. */
  readonly signFor?: (word: string) => string | undefined;
  /** Readings that the text gives. */
  readonly given: ReadonlyMap<string, string>;
}

export interface SignedName {
  readonly signs: readonly PlainSign[];
  readonly origin: SourceName["origin"];
}

/** A model's own spelling of a gloss comes first. */
export function signFinder(
  vocabulary: SignIndex<string> | undefined,
  lexicon: Lexicon | undefined,
): NameSources["signFor"] {
  return vocabulary || lexicon ? (word) => vocabulary?.find(word) ?? lexicon?.signs.find(word)?.gloss : undefined;
}

/** The fewest known signs that cover the word, each a kanji or a run of them: 宮崎 may be one sign, or 宮 and 崎. */
function knownSigns(word: string, { signFor }: NameSources): string[] | undefined {
  const signOf = (part: string): string | undefined => signFor?.(part) ?? signFor?.(withUsualKanji(part));
  const whole = signOf(word);
  if (whole) return [whole];
  const kanji = [...word.replace(/[ ・]/g, "").replace(/(.)々/gu, "$1$1")];
  if (!/^\p{sc=Han}+$/u.test(kanji.join(""))) return undefined;
  const best: (string[] | undefined)[] = [[]];
  for (let end = 1; end <= kanji.length; end++) {
    for (let start = 0; start < end; start++) {
      const [before, sign] = [best[start], signOf(kanji.slice(start, end).join(""))];
      if (before && sign && before.length + 1 < (best[end]?.length ?? Infinity)) best[end] = [...before, sign];
    }
  }
  return best[kanji.length];
}

/** The 市 of 犬山市, which the name finder wrote as City. It is an ordinary word, with a sign of its own. */
function splitEnding(
  surface: string,
  romanized: string,
): { stem: string; spelling: string; ending: string } | undefined {
  for (const { ja, pattern } of endingsOf(surface).filter(({ pattern }) => !pattern.includes("~"))) {
    const [before, after] = pattern.split("*");
    if (romanized.startsWith(before) && romanized.endsWith(after))
      return {
        stem: surface.slice(0, -ja.length),
        spelling: romanized.slice(before.length, romanized.length - after.length),
        ending: ja,
      };
  }
  return undefined;
}

function signsOf(surface: string, romanized: string, sources: NameSources): PlainSign[] {
  const known = knownSigns(surface, sources);
  if (known) return known.map((gloss) => ({ gloss }));
  const given = sources.given.get(surface);
  const split = given ? undefined : splitEnding(surface, romanized);
  const ending = split && (sources.signFor ? knownSigns(split.ending, sources) : [split.ending]);
  if (split && ending) return [...signsOf(split.stem, split.spelling, sources), ...ending.map((gloss) => ({ gloss }))];
  const parts = given ? undefined : partsOf(surface, romanized, sources.table);
  if (parts) return parts.flatMap(([part, spelling]) => signsOf(part, spelling, sources));
  const reading = given ? inKatakana(given) : nameReading(surface, romanized, sources);
  return reading
    .split(/[ ・=]+/)
    .filter(Boolean)
    .map((gloss) => ({ gloss, fingerspelled: true }));
}

/** A glossary's target is a name's glosses. One in katakana is fingerspelled, unless it is a known sign. */
export function signName(
  { source, target, origin }: Pick<SourceName, "source" | "target" | "origin">,
  sources: NameSources,
): SignedName {
  if (origin === "glossary") {
    const glosses = parseGlosses(target.replace(/\s*[+＋](?=\s*[^\0-\x7f])/g, ","));
    return {
      signs: glosses.map((gloss) => ({ gloss, fingerspelled: isKatakana(gloss) && !sources.signFor?.(gloss) })),
      origin,
    };
  }
  const signs = signsOf(fold(source), target, sources);
  return { signs, origin: signs.some(({ fingerspelled }) => fingerspelled) ? "reading" : "dictionary" };
}
