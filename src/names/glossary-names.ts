// Turns a glossary match into a name, and settles whether a term that is an ordinary word too is used as a name.
import { romanizationKey } from "../japanese/romanization-key.ts";
import { overlap, type Span } from "../japanese/span.ts";
import { type Evidence, listedClass } from "./candidate-spans.ts";
import type { NameClasses } from "./classes.ts";
import type { NameSpan } from "./fixed-span.ts";
import { readingAfter } from "./given-readings.ts";
import { guessedClass, HONORIFIC, isPersonal, labelledClass } from "./name-class.ts";
import { isCountry, isNameEntry, isOrdinary, type NameTable } from "./name-table.ts";
import { spell } from "./spelling.ts";

export interface Term {
  readonly target: string;
  readonly class?: string;
  readonly tentative?: boolean;
}

export interface GlossaryName extends NameSpan {
  /** A tentative term that is no name here, whatever the tagger would say. */
  readonly isRuledOut?: boolean;
}

/** The user has said that the word can be a name, so the tagger need not think it likely. */
const PLAUSIBLE = 0.01;
/** How many times likelier a name the tagger must find a subject than the same word later in its clause. */
const CONTRAST = 5;

/**
 * 林 = Hayashi is a surname that is also a wood. 寿司 = sushi and 勇者 = Hero translate the ordinary word itself, and so
 * always apply.
 */
function isAlsoOrdinary(surface: string, { target }: Term, labelled: string | undefined, table: NameTable): boolean {
  const entries = table.entries(surface);
  if (!entries.some(isOrdinary) || !/^\p{Lu}/u.test(target) || entries.some(isCountry)) return false;
  const isOwnReading = entries.some(
    (entry) => /surname|given/.test(entry.kind) && romanizationKey(spell(surface, entry)) === romanizationKey(target),
  );
  return labelled ? isPersonal(labelled) && (isOwnReading || labelled !== "character") : isOwnReading;
}

/** Whether it is far more often an ordinary word, or a piece of one. */
const isUnlikelyName = (surface: string, table: NameTable): boolean =>
  /^(?:.|[ァ-ー]{2}|[ぁ-ゖー]+)$|[ぁ-ゖ]$/u.test(surface) ||
  table.entries(surface).some((entry) => isOrdinary(entry) || entry.kind === "rareWord");

export function glossaryName(
  text: string,
  { start, end }: Span,
  term: Term,
  classes: NameClasses,
  table: NameTable,
): GlossaryName {
  const [surface, following] = [text.slice(start, end), text.slice(end, end + 3)];
  const labelled = labelledClass(term.class, classes);
  const reading = readingAfter(text, start, end);
  const isVouchedFor = reading !== undefined || HONORIFIC.test(following);
  return {
    start,
    end: reading?.end ?? end,
    length: end - start,
    kind: "name",
    target: term.target,
    class: labelled ?? guessedClass(surface, following) ?? "other",
    origin: "glossary",
    alternatives: [],
    doubtful: !isVouchedFor && (term.tentative || isAlsoOrdinary(surface, term, labelled, table)),
    isRuledOut: term.tentative && isUnlikelyName(surface, table),
  };
}

/** A subject is seldom the same thing as its clause's object or place, so the two 林 of 林は林の奥へ逃げた differ. */
function contrastsWithEcho(text: string, name: Span, evidence: Evidence): boolean {
  const surface = text.slice(name.start, name.end);
  const start = text.indexOf(surface, name.end);
  const end = start + surface.length;
  return (
    start >= 0 &&
    /^[はが](?:[^ぁ-ゖ、。]+[のにでと])*$/.test(text.slice(name.end, start)) &&
    /[のをにへ]/.test(text.charAt(end)) &&
    evidence.inName(name) > CONTRAST * evidence.inName({ start, end })
  );
}

/** The name as the tagger bears it out, or nothing. With `onlyTagged` this is the switch of Takai et al., section 3.3. */
export function confirmName(
  text: string,
  name: NameSpan,
  evidence: Evidence,
  table: NameTable,
  onlyTagged: boolean,
): NameSpan | undefined {
  const entity = evidence.entities.find((tagged) => overlap(tagged, name));
  if (onlyTagged) return entity && { ...name, class: entity.class };
  if (name.doubtful && evidence.inName(name) < PLAUSIBLE && !contrastsWithEcho(text, name, evidence)) return undefined;
  if (name.class !== "other") return name;
  const [likeliest] = table.entries(text.slice(name.start, name.start + name.length));
  return { ...name, class: entity?.class ?? (likeliest && isNameEntry(likeliest) ? listedClass(likeliest) : "other") };
}
