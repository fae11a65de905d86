import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { docx, epub, partOf, run, xlsx } from "../../test/support/archives.ts";
import { reversing, translatorOn, unchanging, WORDS } from "../../test/support/word-engines.ts";
import { FORMATS } from "./formats.ts";

const [same, backwards] = [await translatorOn(unchanging), await translatorOn(reversing)];

/** Up to four words, of which a stretch is bold. */
const sentence = fc
  .tuple(fc.uniqueArray(fc.constantFrom(...Object.keys(WORDS)), { minLength: 1, maxLength: 4 }), fc.nat(3), fc.nat(3))
  .map(([words, from, length]) => words.map((word, at) => ({ word, isBold: at >= from && at < from + length })));
const sentences = fc.array(sentence, { minLength: 1, maxLength: 4 });

/** With `{` and `}` around what is bold. */
const marked = (words, joint, stop) =>
  words
    .map(({ word, isBold }) => (isBold ? `{${word}}` : word))
    .join(joint)
    .replaceAll(`}${joint}{`, joint) + stop;
const japanese = (words) => marked(words, "", "。");
const english = (words) => marked(words.map(({ word, isBold }) => ({ word: WORDS[word], isBold })).reverse(), " ", ".");

const bold = (line, open, close) => line.replace(/[{}]/g, (brace) => (brace === "{" ? open : close));
const each = (lines, write) => lines.map(write).join("");
const runs = (line, write) => each(line.split(/[{}]/), (text, at) => (text ? write(text, at % 2 === 1) : ""));
const paragraphs = (lines) => each(lines, (line) => `<p class="ねこ">${bold(line, "<b>", "</b>")}</p>\n`);
const cues = (lines, comma) =>
  each(
    lines,
    (line, at) =>
      `${at + 1}\r\n00:0${at}:00${comma}000 --> 00:0${at}:02${comma}000\r\n${bold(line, "<b>", "</b>")}\r\n\r\n`,
  );
const cell = (line) =>
  line.includes("{")
    ? runs(line, (text, isBold) => `<r>${isBold ? "<rPr><b/></rPr>" : ""}<t xml:space="preserve">${text}</t></r>`)
    : `<t xml:space="preserve">${line}</t>`;
const unit = (source, target) =>
  `<trans-unit id="ねこ"><source>${bold(source, '<g id="1">', "</g>")}</source>${
    source === target ? "" : `<target state="needs-review-translation">${bold(target, '<g id="1">', "</g>")}</target>`
  }</trans-unit>`;

/** Each writes a file of the lines, and names the part of an archive that holds them. */
const WRITERS = {
  txt: [(lines) => each(lines, (line) => `${bold(line, "[b]", "[/b]")}\nPlain\n`)],
  srt: [(lines) => `\ufeff${cues(lines, ",")}`],
  vtt: [(lines) => `WEBVTT\r\n\r\nNOTE ねこ\r\n\r\n${cues(lines, ".")}`],
  ass: [
    (lines) =>
      `[Script Info]\nTitle: ねこ\n[Events]\n${each(lines, (line, at) => `Dialogue: 0,0:0${at}:00.00,0:0${at}:02.00,ねこ,,0,0,0,,{\\an8}${bold(line, "{\\b1}", "{\\b0}")}\n`)}`,
  ],
  html: [(lines) => `<!doctype html><script>"ねこ"</script>\n${paragraphs(lines)}`],
  md: [(lines) => `${each(lines, (line) => `- ${bold(line, "**", "**")}\n`)}\n\`\`\`\nねこ\n\`\`\`\n`],
  docx: [
    (lines) =>
      docx(each(lines, (line) => `<w:p>${runs(line, (text, isBold) => run(text, isBold ? "<w:b/>" : ""))}</w:p>`)),
    "word/document.xml",
  ],
  xlsx: [(lines) => xlsx(lines.map(cell)), "xl/sharedStrings.xml"],
  epub: [(lines) => epub(paragraphs(lines)), "book/text/one a.xhtml"],
  xliff: [
    (lines, sources = lines) =>
      `<xliff version="1.2"><file target-language="en"><body>${each(lines, (line, at) => unit(sources[at], line))}</body></file></xliff>`,
  ],
};

describe.each(FORMATS)("%s", (format) => {
  const [write, part] = WRITERS[format];
  const contents = (file) => (part ? partOf(file, part) : String(file));
  const holds = (check) => fc.assert(fc.asyncProperty(sentences, check), { numRuns: 30 });

  it("comes back byte for byte from an engine that changes nothing, which sees all of its text", () =>
    holds(async (words) => {
      const [lines, seen] = [words.map(japanese), []];
      const file = Buffer.from(await write(lines));
      const onTranslations = (batch) => seen.push(...batch.map(({ source }) => source));
      expect(await same.file(file, format, { onTranslations })).toEqual(file);
      expect(seen).toEqual(lines.map((line) => bold(line, "", "")));
    }));

  it("changes only its text, and keeps tags on their words when those move", () =>
    holds(async (words) => {
      const sources = words.map(japanese);
      const translated = await backwards.file(await write(sources), format);
      expect(await contents(translated)).toBe(await contents(await write(words.map(english), sources)));
    }));
});
