// A subtitle's lines, gathered into turns: what one speaker says without a stop.
import { fold } from "../../japanese/fold.ts";
import type { Span } from "../../japanese/span.ts";
import { pairUp, plainText } from "../../translate/inline/inline.ts";
import { jointOf, runsOn } from "../line-breaks.ts";
import { type Content, holdsJapanese, isKind, type Markup, nestingOf, tag } from "../passage.ts";

export interface Line extends Span {
  readonly content: Content;
  /** As WebVTT names it. */
  readonly voice?: string;
}

export interface Cue {
  /** In seconds. */
  readonly from: number;
  readonly to: number;
  /** A sentence runs only over cues of one track, which is a style and a speaker. */
  readonly track?: string;
  readonly lines: readonly Line[];
  readonly readings: readonly string[];
}

export interface Turn extends Line {
  /** The dash and the tags at its ends, which stay with the cue whatever words it gets. */
  readonly before: Markup;
  readonly after: Markup;
}

export const seconds = (time: string): number =>
  time.split(":").reduce((sum, part) => sum * 60 + Number(part.replace(",", ".")), 0);

const DASH = /^\s*[-‐–－](?!\d)\s*/;
const LABEL = /^\s*(?:[（(［[【][^（）()［］[\]【】]{1,16}[）)］\]】]|[^\s\d：:、。]{1,10}[：:](?![/\d]))\s*(?=\S)/;
/** Subtitles often leave out the full stop. */
const FINISHED =
  /(?:[。．.!?！？…♪～〜」』）)］\]】]|です|ます|ました|でした|ません|ください|[でま]しょう|だろう|[ぁ-ゖ][よねぞぜわか]|[^ん]だ|おはよう|ありがとう|こんにちは|こんばんは)\s*$/;

export const isFinished = (text: string): boolean => FINISHED.test(text.slice(-20));
export const opensTurn = (text: string): boolean => DASH.test(text) || LABEL.test(text) || /^\s*[♪≪]/.test(text);

function continues(before: Line, after: Line): boolean {
  const [left, right] = [plainText(before.content), plainText(after.content)];
  if (!holdsJapanese(before.content) || opensTurn(right) || (after.voice && after.voice !== before.voice)) return false;
  return holdsJapanese(after.content) && (runsOn(left, right) || !(isFinished(left) || /^\s*「/.test(right)));
}

function trimEnds(content: Content): Content[number][] {
  const trimmed = content.map((item, index) => {
    const text = typeof item === "string" && index === 0 ? item.trimStart() : item;
    return typeof text === "string" && index === content.length - 1 ? text.trimEnd() : text;
  });
  return trimmed.filter((item) => item !== "");
}

function join(lines: readonly Line[]): Content {
  const content: Content[number][] = [];
  for (const line of lines) {
    const items = trimEnds(line.content);
    // Each line of an italic cue may have its own tags.
    for (let [last, first] = [content.at(-1), items[0]]; isKind(last, "close") && isKind(first, "open"); ) {
      const { key, markup } = first;
      const opening = content.findLast((item) => isKind(item, "open") && item.key === key);
      if (last.key !== key || !isKind(opening, "open") || opening.markup[0] !== markup[0]) break;
      content.pop();
      items.shift();
      [last, first] = [content.at(-1), items[0]];
    }
    const [left, right] = [plainText(content.slice(-4)), plainText(items)];
    // 健太 and どこ？ on two lines have a pause between them, but 松本 and 城 are one word.
    const joint = /^[ぁ-ゖ]/.test(right) && !runsOn(left, right) ? " " : jointOf(left, right);
    for (const item of content.length > 0 ? [joint, ...items] : items) content.push(item);
  }
  return content.filter((item) => item !== "");
}

/** Whether the first tag is closed by the last. */
function isWrapped(content: Content): boolean {
  let depth = 0;
  const closedAt = content.findIndex((item) => {
    depth += nestingOf(item);
    return depth === 0;
  });
  return isKind(content[0], "open") && closedAt === content.length - 1;
}

/** Any more travel with the text, as inner tags do. */
const MOST_AT_ENDS = 32;

function toTurn(lines: readonly Line[]): Turn {
  const content = [...pairUp(join(lines), "point")];
  const [before, after]: Markup[][] = [[], []];
  while (before.length + after.length < MOST_AT_ENDS) {
    const [first, last] = [content[0], content.at(-1)];
    const dash = typeof first === "string" ? DASH.exec(first)?.[0] : undefined;
    if (dash) {
      before.push([fold(dash)]);
      content.splice(0, 1, ...[(first as string).slice(dash.length)].filter(Boolean));
    } else if (isKind(first, "point") || (isKind(first, "open") && isWrapped(content))) {
      before.push(first.markup);
      content.shift();
      if (first.kind === "open" && isKind(last, "close")) after.unshift((content.pop() as typeof last).markup);
    } else if (isKind(last, "point")) after.unshift((content.pop() as typeof last).markup);
    else break;
  }
  // A speaker's name is no part of what is said.
  const label = typeof content[0] === "string" ? LABEL.exec(content[0])?.[0] : undefined;
  if (label) content.splice(0, 1, label.trim(), tag("break", " "), (content[0] as string).slice(label.length));
  const { start, voice } = lines[0];
  return { start, end: lines[lines.length - 1].end, voice, content, before: before.flat(), after: after.flat() };
}

/** More lines than this are a block of text, such as credits. */
const MOST_JOINED = 4;

export function turnsOf({ lines }: Cue): Turn[] {
  const groups: Line[][] = [];
  for (const [index, line] of lines.entries()) {
    const group = groups.at(-1);
    if (group && group.length < MOST_JOINED && continues(lines[index - 1], line)) group.push(line);
    else groups.push([line]);
  }
  return groups.map(toTurn);
}
