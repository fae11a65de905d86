// Puts each span's English where its slot came out, and mends the words around it, which the model chose without seeing it.
import type { Span } from "../japanese/span.ts";
import { takesAn } from "../search/mend-english.ts";
import type { FixedSpan } from "./fixed-span.ts";
import { isPersonal } from "./name-class.ts";

const SLOT = /<slot(\d+)>/;
const LAST_ARTICLE = /\b(?:the|an?) $/i;

function ordinalEnding(number: string): string {
  const digit = /(?<!1)[123]$/.exec(number)?.[0];
  return digit ? ["st", "nd", "rd"][Number(digit) - 1] : "th";
}

const HOUSEHOLD = /^(?:s\b| (?:family|household|house|residence|clan|brothers|sisters|couple)\b)/;

/** An engine that takes a person for the thing that their name means writes "the Sakura". */
const isPersonLikeThing = ({ doubtful, class: own = "" }: FixedSpan, isMisread: boolean): boolean =>
  isPersonal(own) ? isMisread || Boolean(doubtful) : own === "other" && Boolean(doubtful);

const isSameWord = (a?: string, b?: string): boolean => a !== undefined && a.toLowerCase() === b?.toLowerCase();

/** The model may write the word that the name begins with: the National National Diet Library. */
function withoutFirstWord(before: string, target: string): string {
  const last = /(?<![^\s"(])(\p{Lu}\p{L}+) $/u.exec(before);
  return last && isSameWord(last[1], target.split(" ")[0]) ? before.slice(0, last.index) : before;
}

function mendBefore(before: string, span: FixedSpan, after: string, isMisread: boolean): string {
  const { kind, target } = span;
  const own = kind === "name" ? withoutFirstWord(before, target) : before;
  const mended = own.replace(/(?<=(?:^|[\s"(])[Aa])n?(?= $)/, takesAn(target) ? "n" : "");
  if (kind !== "name") return mended;
  // Japanese honorifics give no gender, so a title is the model's guess.
  const untitled = mended.replace(/\b(?:Mr\.? and Mrs(?=\.? $)|(Mrs?|Ms|Miss)\.? $)/, (couple, title) =>
    title ? "" : couple,
  );
  const takesNoArticle =
    /^(?:the|an?) /i.test(target) || (isPersonLikeThing(span, isMisread) && !HOUSEHOLD.test(after));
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
  const lastWord = /[ -](\p{L}+)$/u.exec(target)?.[1] ?? (word === target ? target : undefined);
  return kind === "name" && isSameWord(word, lastWord) ? after.slice(next.length) : after;
}

export interface Filled {
  readonly text: string;
  /** Where each span's English stands, if its slot came out. */
  readonly places: readonly (Span | undefined)[];
}

/** `spans[i]` belongs in slot i. `misread` are the slots that stand where an engine wrote something other than the name. */
export function fillSlots(output: string, spans: readonly FixedSpan[], misread: readonly number[] = []): Filled {
  // Text and slot numbers alternate.
  const parts = output.split(SLOT);
  const places: (Span | undefined)[] = spans.map(() => undefined);
  let text = "";
  let between = parts[0];
  for (let at = 1; at < parts.length; at += 2) {
    const slot = Number(parts[at]);
    const span = spans[slot];
    text += mendBefore(between, span, parts[at + 1], misread.includes(slot));
    places[slot] = { start: text.length, end: text.length + span.target.length };
    text += span.target;
    between = mendAfter(parts[at + 1], span);
  }
  return { text: text + between, places };
}
