// Reports what is wrong with anyone's translation, line by line.
import { mapInTurns } from "../io/map-in-turns.ts";
import { fold } from "../japanese/fold.ts";
import { hasJapanese } from "../japanese/script.ts";
import { endingsOf } from "../names/generic-endings.ts";
import { isPersonal } from "../names/name-class.ts";
import type { TranslateOptions, TranslationDocument } from "../translate/document.ts";
import type { LinePair, LocatedLine, LocatedName } from "../translate/translation.ts";
import { type LineFault, lineFaults, quoted } from "./faults.ts";
import { type Verdict, verdictsOf } from "./verdict.ts";

export interface Fault extends LineFault {
  /** From 1. */
  readonly line: number;
}

/** Past this, further names are not compared. It bounds an endless stream's memory. */
const MOST_REMEMBERED = 200_000;
/** How sure the aligner must be of a spelling for it to be compared with others. */
const SURE = 0.6;

/** Inuyama, Inuyama City and INUYAMA-SHI are one spelling, and so are both orders of a person's names. Kōbe and Kobe are two. */
function isSameSpelling(surface: string, one: string, other: string): boolean {
  const [fewer, more] = [one, other]
    .sort((a, b) => a.length - b.length)
    .map((text) =>
      text
        .normalize()
        .toLowerCase()
        .split(/[^\p{L}\p{M}\p{N}]+/u),
    );
  if (fewer.every((word) => more.includes(word)) || fewer.join("") === more.join("")) return true;
  return (
    endingsOf(surface).length > 0 && fewer.some((word) => word.length > 3 && more.some((own) => own.startsWith(word)))
  );
}

function missedName(
  { source, target, origin, class: nameClass, rendering }: LocatedName,
  verdict?: Verdict,
): LineFault[] {
  // Without a glossary, a name that is not spelt out may well be translated, as a company's or a festival's often is.
  const mustStand = origin === "glossary" || isPersonal(nameClass);
  const message =
    verdict === "wrong" || (verdict === "unsure" && origin === "glossary")
      ? `${source} should be ${quoted(target)}, not ${quoted(rendering?.text ?? "")}`
      : verdict === "missing" && mustStand && `${source} (${target}) is missing`;
  return message ? [{ kind: "missed-name", message }] : [];
}

/** Checks the lines of one document, which may come in several calls, one after another. */
export class Checker {
  readonly #document: TranslationDocument;
  readonly #firstSpellings = new Map<string, { text: string; line: number }>();
  #lines = 0;

  constructor(document: TranslationDocument) {
    this.#document = document;
  }

  async check(lines: readonly LinePair[], options?: TranslateOptions): Promise<Fault[]> {
    const faults = await mapInTurns(await this.#document.locateNames(lines, options), (located) => {
      const line = ++this.#lines;
      return this.#faultsOf(located, line).map((fault) => ({ line, ...fault }));
    });
    return faults.flat();
  }

  #faultsOf(located: LocatedLine, line: number): LineFault[] {
    if (located.translation.trim() === "")
      return hasJapanese(located.source) ? [{ kind: "empty", message: "the translation is empty" }] : [];
    const verdicts = verdictsOf(located);
    const ofNames = located.names.flatMap((name, index) => {
      const missed = missedName(name, verdicts[index]);
      return [...missed, ...this.#inconsistency(name, line, missed.length === 0)];
    });
    return [...new Map(ofNames.map((fault) => [fault.message, fault])).values(), ...lineFaults(located)];
  }

  #inconsistency(
    { source, class: nameClass, origin, rendering }: LocatedName,
    line: number,
    isAccepted: boolean,
  ): LineFault[] {
    if (!rendering || rendering.confidence < SURE || !/^\p{Lu}/u.test(rendering.text)) return [];
    // A person and a place that are written alike are two names.
    const key = `${origin !== "glossary" && isPersonal(nameClass)} ${fold(source)}`;
    const first = this.#firstSpellings.get(key);
    if (!first && isAccepted && this.#firstSpellings.size < MOST_REMEMBERED)
      this.#firstSpellings.set(key, { text: rendering.text, line });
    // Japan and Japanese both follow the glossary.
    if (origin === "glossary" && isAccepted) return [];
    if (!first || isSameSpelling(source, first.text, rendering.text)) return [];
    const message = `${source} is ${quoted(rendering.text)} here, but ${quoted(first.text)} in line ${first.line}`;
    return [{ kind: "inconsistent-name", message }];
  }
}

/** The faults of a whole translation, in the order of its lines. */
export function check(
  document: TranslationDocument,
  lines: readonly LinePair[],
  options?: TranslateOptions,
): Promise<Fault[]> {
  return new Checker(document).check(lines, options);
}
