// Puts each span's English where its slot came out, and mends the words around it, which the model chose without seeing it.
import type { Span } from "../japanese/span.ts";
import type { FixedSpan } from "./fixed-span.ts";
import { isPersonal } from "./name-class.ts";

const SLOT = /<slot(\d+)>/;
export const LAST_ARTICLE = /\b(?:the|an?) $/i;
const STARTS_WITH_VOWEL_SOUND =
  /^(?:[aeioāēīōū](?<!e(?=u))|u(?!n[ia][vtqfoc]|[st][aei]\b)|8|1[18](?!\d)|hour|honou?r)/i;
/** Read letter by letter, these begin with a vowel: an NHK show, but a JR train. */
const INITIALS = /^[A-Z]{1,3}(?![\p{L}])/u;

function ordinalEnding(number: string): string {
  const digit = /(?<!1)[123]$/.exec(number)?.[0];
  return digit ? ["st", "nd", "rd"][Number(digit) - 1] : "th";
}

const HOUSEHOLD = /^(?:s\b| (?:family|household|house|residence|clan|brothers|sisters|couple)\b)/;

/** The model takes a person whose name is also an ordinary word for that thing, and writes "the Sakura". */
const isPersonLikeThing = ({ doubtful, class: own = "" }: FixedSpan): boolean =>
  Boolean(doubtful) && (own === "other" || isPersonal(own));

function mendBefore(before: string, span: FixedSpan, after: string): string {
  const { kind, target } = span;
  const takesAn = INITIALS.test(target) ? /^[AEFHILMNORSX]/.test(target) : STARTS_WITH_VOWEL_SOUND.test(target);
  const mended = before.replace(/(?<=(?:^|[\s"(])[Aa])n?(?= $)/, takesAn ? "n" : "");
  if (kind !== "name") return mended;
  // Japanese honorifics give no gender, so a title is the model's guess.
  const untitled = mended.replace(/\b(?:Mr\.? and Mrs(?=\.? $)|(Mrs?|Ms|Miss)\.? $)/, (couple, title) =>
    title ? "" : couple,
  );
  const takesNoArticle = /^(?:the|an?) /i.test(target) || (isPersonLikeThing(span) && !HOUSEHOLD.test(after));
  return takesNoArticle ? untitled.replace(LAST_ARTICLE, "") : untitled;
}

function mendAfter(after: string, { kind, target }: FixedSpan): string {
  const [glued] = /^[\p{L}\p{N}]*/u.exec(after) as RegExpExecArray;
  const rest = after.slice(glued.length);
  if (kind === "number" && /^(?:st|nd|rd|th)$/.test(glued))
    return /^[\d,]+$/.test(target) ? ordinalEnding(target) + rest : rest;
  if (glued === "s") return kind === "number" || (kind === "literal" && /^[A-Z]+$/.test(target)) ? after : rest;
  if (glued) return ` ${after}`;
  if (/[.!?]$/.test(target) && /^\.(?!\.)/.test(after)) return after.slice(1);
  // The model may add the ending that the name already has: Inuyama City City.
  const [next = "", word] = /^[ -](\p{L}+)/u.exec(after) ?? [];
  const lastWord = /[ -](\p{L}+)$/u.exec(target)?.[1];
  return kind === "name" && word && word.toLowerCase() === lastWord?.toLowerCase() ? after.slice(next.length) : after;
}

export interface Filled {
  readonly text: string;
  /** Where each span's English stands, if its slot came out. */
  readonly places: readonly (Span | undefined)[];
}

/** `spans[i]` belongs in slot i. */
export function fillSlots(output: string, spans: readonly FixedSpan[]): Filled {
  // Text and slot numbers alternate.
  const parts = output.split(SLOT);
  const places: (Span | undefined)[] = spans.map(() => undefined);
  let text = "";
  let between = parts[0];
  for (let at = 1; at < parts.length; at += 2) {
    const slot = Number(parts[at]);
    const span = spans[slot];
    text += mendBefore(between, span, parts[at + 1]);
    places[slot] = { start: text.length, end: text.length + span.target.length };
    text += span.target;
    between = mendAfter(parts[at + 1], span);
  }
  return { text: text + between, places };
}
