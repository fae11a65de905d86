// Advanced SubStation Alpha: the last field of each Dialogue line, with override tags in braces.
import { InputError } from "../../errors.ts";
import { placeOf, type Source } from "../../io/read-text.ts";
import { type Content, type MarkupTag, type Passage, tag } from "../passage.ts";
import { type Cue, type Line, seconds } from "./cue.ts";
import { cuePassages } from "./cue-passages.ts";

export const WORD_JOINER = "\u2060";
const USUAL_FIELDS = "layer,start,end,style,name,marginl,marginr,marginv,effect,text".split(",");

/** `{\i1}` is closed by `{\i0}`, and a colour or a font by the same tag with no value or by `{\r}`. */
export function overrideTag(block: string): MarkupTag {
  const [, name, value] = /^\{\\([ibus](?=\d*[\\}])|[1-4]?c(?=[&\\}])|fs(?=[\d\\}])|fn|r)([^\\}]*)/.exec(block) ?? [];
  // A position holds for the whole line, wherever it is written.
  if (!name || /\\(?:an?\d|pos|move|fade?\(|[kK])/.test(block)) return tag("point", block);
  const closes = value === "" || value === "0" || name === "r";
  return { ...tag(closes ? "close" : "open", block), key: /^[ibus]$/.test(name) ? name : "look" };
}

function readLines(text: string, offset: number): Line[] {
  const lines = [{ start: offset, end: offset, content: [] as Content[number][] }];
  for (const [piece] of text.matchAll(/\\[Nnh{}]|\{[^{}]*\}|[^\\{]+|./gs)) {
    const line = lines[lines.length - 1];
    if (/^\\[Nn]$/.test(piece)) lines.push({ start: line.end + 2, end: line.end + 2, content: [] });
    else {
      const plain = piece === "\\h" ? " " : piece.replace(/^\\(?=[{}])/, "");
      line.content.push(/^\{.*\}$/.test(piece) ? overrideTag(piece) : plain);
      line.end += piece.length;
    }
  }
  return lines;
}

function* readCues(source: Source): Generator<Cue> {
  let [fields, isInEvents] = [USUAL_FIELDS, false];
  for (const match of source.text.matchAll(/^ *(?:\[(.*)\]|(Format|Dialogue) *:)([^\n]*)/gim)) {
    const [whole, section, kind, rest] = match;
    if (section !== undefined) isInEvents = section.toLowerCase() === "events";
    if (!isInEvents || !kind) continue;
    const values = rest.split(",");
    if (kind.toLowerCase() === "format") {
      fields = values.map((name) => name.trim().toLowerCase());
      continue;
    }
    const [from, to, style, speaker] = ["start", "end", "style", "name"].map(
      (name) => values[fields.indexOf(name)] ?? "",
    );
    if (values.length < fields.length || Number.isNaN(seconds(from) + seconds(to)))
      throw new InputError(`${placeOf(source, match.index)}: expected the fields ${fields.join(", ")}`);
    const text = values.slice(fields.length - 1).join(",");
    const lines = readLines(text, match.index + whole.length - text.length);
    // A sign has a place of its own on the screen, and is no part of the speech around it.
    const track = `${style},${speaker},${/\\(?:pos|move)\([^()]*\)/.exec(text)?.[0]}`;
    yield { from: seconds(from), to: seconds(to), track, lines, readings: [] };
  }
}

const escapeText = (text: string): string =>
  text.replace(/\\(?=[Nnh{}]|$)/g, `\\${WORD_JOINER}`).replace(/[{}]/g, "\\$&");

export function readAss(source: Source): Generator<Passage> {
  if (!/^ *\[Events\]/im.test(source.text)) throw new InputError(`${source.name}: not ASS: it has no [Events] section`);
  return cuePassages(source.text, readCues(source), { lineBreak: "\\N", escapeText });
}
