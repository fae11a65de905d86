// SubRip and WebVTT: blocks of a timing line and lines of text, with tags like HTML's.
import { decodeHTML } from "entities";
import { InputError } from "../../errors.ts";
import { escapeText } from "../../io/markup.ts";
import { placeOf, type Source } from "../../io/read-text.ts";
import { hasJapanese } from "../../japanese/script.ts";
import { spanOf } from "../../japanese/span.ts";
import { type Content, type Passage, tag } from "../passage.ts";
import { Ruby, readRubyElement } from "../ruby.ts";
import { overrideTag, WORD_JOINER } from "./ass.ts";
import { type Cue, type Line, seconds } from "./cue.ts";
import { cuePassages } from "./cue-passages.ts";

const TIME = String.raw`(\d+:\d+(?::\d+)?(?:[.,]\d+)?)`;
const TIMING = new RegExp(String.raw`^\s*${TIME}\s*-->\s*${TIME}`);
const MARKUP = /(<ruby\b[^<>]*>.{0,400}?<\/ruby>|<\/?[A-Za-z][^<>]*>|<\d[\d:.]*>|\{\\[^{}]*\}|&#?\w+;)/i;

function readLine(line: string, ruby: Ruby, isVtt: boolean): Content {
  return line.split(MARKUP).flatMap<Content[number]>((piece, index) => {
    if (index % 2 === 0) return ruby.text(piece) || [];
    if (/^<ruby.*<\/ruby>$/i.test(piece)) return readRubyElement(piece, ruby);
    // SubRip has no entities, though some players read them.
    if (piece.startsWith("&")) return isVtt ? decodeHTML(piece) : tag("object", piece);
    if (piece.startsWith("{")) return overrideTag(piece);
    const [, slash, name] = /^<(\/?)([a-z]*)/i.exec(piece) as RegExpExecArray;
    return { ...tag(name ? (slash ? "close" : "open") : "point", piece), key: name.toLowerCase() };
  });
}

function* readCues(source: Source, isVtt: boolean): Generator<Cue> {
  const fault = (offset: number, cause: string): InputError => new InputError(`${placeOf(source, offset)}: ${cause}`);
  const expected = `expected a timing line such as ${isVtt ? "00:01.000 --> 00:02.500" : "00:00:01,000 --> 00:00:02,500"}`;
  let [times, lines, ruby]: [number[] | undefined, Line[], Ruby] = [undefined, [], new Ruby()];
  const finish = (): Cue[] => (times ? [{ from: times[0], to: times[1], lines, readings: ruby.readings() }] : []);
  let [isNote, afterBlank] = [false, true];

  for (const match of source.text.matchAll(/([^\n]*)(?=\n([^\n]*)|$)\n?/g)) {
    const [, line, next = ""] = match;
    const [timing, isBlank] = [TIMING.exec(line), !/[^ \t]/.test(line)];
    if (timing || (isVtt && isBlank)) {
      yield* finish();
      [times, lines, ruby, isNote] = [timing?.slice(1).map(seconds), [], new Ruby(), false];
    } else if (isVtt && afterBlank && /^(?:WEBVTT|NOTE|STYLE|REGION)\b/.test(line)) isNote = true;
    else if (!isBlank && !isNote && !(TIMING.test(next) && (afterBlank || /^\s*\d+\s*$/.test(line)))) {
      if (
        /^\s*\d+:\d+\S*\s*[-–—]*>|^\s*\d\S*\s*-->/.test(line) ||
        (!times && (hasJapanese(line) || (!isVtt && /\D/.test(line))))
      )
        throw fault(match.index, expected);
      const { start } = spanOf(match);
      const voice = /<v[ .][^<>]*>/.exec(line)?.[0];
      lines.push({ start, end: start + line.length, voice, content: readLine(line, ruby, isVtt) });
    }
    afterBlank = isBlank;
  }
  yield* finish();
}

/** SubRip has no escapes. An invisible joiner keeps a player from taking text for a tag or a timing. */
const escapeSrt = (text: string): string => text.replace(/<(?=\/?[A-Za-z])|\{(?=\\)|--(?=>)/g, `$&${WORD_JOINER}`);

export const readSrt = (source: Source): Generator<Passage> =>
  cuePassages(source.text, readCues(source, false), { lineBreak: "\n", escapeText: escapeSrt });

export function readVtt(source: Source): Generator<Passage> {
  if (!/^\s*WEBVTT\b/.test(source.text)) throw new InputError(`${source.name}:1: a WebVTT file begins with WEBVTT`);
  return cuePassages(source.text, readCues(source, true), { lineBreak: "\n", escapeText });
}
