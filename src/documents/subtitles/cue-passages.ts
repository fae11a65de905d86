// A sentence that runs over cues is one passage, and its translation is shared back among them.
import { hasJapanese } from "../../japanese/script.ts";
import { plainText } from "../../translate/inline/inline.ts";
import { jointOf, runsOn } from "../line-breaks.ts";
import { type Content, holdsJapanese, type Passage, tag, toMarkup } from "../passage.ts";
import { type Cue, isFinished, opensTurn, type Turn, turnsOf } from "./cue.ts";
import { wrap } from "./wrap.ts";

export interface Notation {
  readonly lineBreak: string;
  escapeText(text: string): string;
}

/** In seconds. */
const LONGEST_PAUSE = 2;
const NO_PAUSE = 0.3;
const MOST_CUES = 5;
/** Broadcast captions end a cue so when its sentence goes on. */
const ARROW = /\s*[→➡]\ufe0f?\s*$/;
const NEXT_CUE = tag("point");

interface Share {
  readonly cue: Cue;
  readonly turn: Turn;
}

function carriesOn(before: Share, after: Share, isPunctuated: boolean): boolean {
  const pause = after.cue.from - before.cue.to;
  const [left, right] = [before, after].map(({ turn }) => plainText(turn.content));
  const isOtherSpeaker =
    before.cue.track !== after.cue.track ||
    before.turn.voice !== after.turn.voice ||
    opensTurn(right) ||
    after.turn.before.some((markup) => typeof markup === "string" && opensTurn(markup));
  if (before.cue === after.cue || isOtherSpeaker || pause > LONGEST_PAUSE || pause < -0.2) return false;
  // Where sentences end in full stops, the lack of one is a sign too. A noun alone may be a title, so it needs more.
  const leadsOn = /[ぁ-ゖ]$/.test(left) || (pause <= NO_PAUSE && right.endsWith("。") && !/^第.{1,4}[話章]/.test(left));
  return runsOn(left, right) || (isPunctuated && leadsOn && !isFinished(left));
}

function toPassage(shares: readonly Share[], { lineBreak, escapeText }: Notation): Passage {
  const content = shares.flatMap(({ turn: { content: own } }, index) => {
    const [next, last] = [shares[index + 1]?.turn.content, own.at(-1)];
    if (!next) return own;
    const said = typeof last === "string" ? own.with(-1, last.replace(ARROW, "")) : own;
    return [...said, NEXT_CUE, jointOf(plainText(said), plainText(next))];
  });
  return {
    start: shares[0].turn.start,
    content,
    readings: shares.flatMap(({ cue }) => cue.readings),
    write(translated) {
      const parts: Content[number][][] = [[]];
      for (const item of translated) item === NEXT_CUE ? parts.push([]) : parts[parts.length - 1].push(item);
      const hasWords = (part: Content): boolean => /[^\s.!?]/.test(plainText(part));
      return shares.map(({ turn: { start, end, before, after } }, index) => {
        // With fewer words than cues, the last words stay on the screen.
        const shown = parts.slice(0, index + 1).findLast(hasWords) ?? parts.find(hasWords) ?? parts[index];
        const part = shown === parts[index] ? shown : [...shown, ...parts[index]];
        const indent = before.some((markup) => typeof markup === "string" && opensTurn(markup)) ? 2 : 0;
        return { start, end, markup: [...before, ...toMarkup(wrap(part, lineBreak, indent), escapeText), ...after] };
      });
    },
  };
}

/** `text` is the whole file. */
export function* cuePassages(text: string, cues: Iterable<Cue>, notation: Notation): Generator<Passage> {
  const sample = text
    .slice(0, 2 ** 16)
    .split("\n")
    .filter(hasJapanese);
  const isPunctuated = sample.filter((line) => line.includes("。")).length >= sample.length / 5;
  let shares: Share[] = [];
  for (const cue of cues) {
    for (const turn of turnsOf(cue)) {
      if (!holdsJapanese(turn.content)) continue;
      const last = shares.at(-1);
      if (last && (shares.length === MOST_CUES || !carriesOn(last, { cue, turn }, isPunctuated))) {
        yield toPassage(shares, notation);
        shares = [];
      }
      shares.push({ cue, turn });
    }
  }
  if (shares.length > 0) yield toPassage(shares, notation);
}
