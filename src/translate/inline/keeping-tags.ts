// Lets the tags written in lines of plain text go around the right words, and lets names be found through them.
import { checkLineLength } from "../../io/read-lines.ts";
import { hasJapanese } from "../../japanese/script.ts";
import { carrySpan, type Span } from "../../japanese/span.ts";
import type { TranslationDocument } from "../document.ts";
import { UnfinishedError } from "../finished-lines.ts";
import type { Translation } from "../translation.ts";
import { carryNames, carrySource } from "./carry-names.ts";
import { type Inline, plainText } from "./inline.ts";
import { type InlineTranslation, type ShowingTags, translateInline } from "./translate-inline.ts";
import { readTags, type WrittenTag } from "./written-tags.ts";

const mayHoldPairs = (line: unknown): boolean => typeof line === "string" && /[<[]\//.test(line);

function read(line: string, index: number): Inline<WrittenTag> {
  checkLineLength(line, `text ${index + 1}`);
  const inline = mayHoldPairs(line) ? readTags(line) : [line];
  return hasJapanese(plainText(inline)) ? inline : [line];
}

/** The line with its tags, and where a span of its plain text stands in it. */
function written(inline: Inline<WrittenTag>): { text: string; carry: (span: Span) => Span } {
  const [from, to]: Span[][] = [[], []];
  let [text, plain] = ["", 0];
  for (const item of inline) {
    if (typeof item === "string") plain += item.length;
    else {
      from.push({ start: plain, end: plain });
      to.push({ start: text.length, end: text.length + item.text.length });
    }
    text += typeof item === "string" ? item : item.text;
  }
  return { text, carry: (span) => carrySpan(span, from, to) };
}

export function keepingTags(document: TranslationDocument): TranslationDocument {
  const isPlain = (texts: readonly string[]): boolean =>
    !Array.isArray(texts) || !texts.some(mayHoldPairs) || texts.some((text) => typeof text !== "string");
  return {
    ...document,
    preview: (texts) => document.preview(isPlain(texts) ? texts : texts.map(read).map(plainText)),
    async findNames(texts, options) {
      if (isPlain(texts)) return document.findNames(texts, options);
      const inlines = texts.map(read);
      return (await document.findNames(inlines.map(plainText), options)).map(({ names }, index) => {
        const { text: source, carry } = written(inlines[index]);
        return { source, names: names.map((name) => carrySource(name, source, carry)) };
      });
    },
    async translate(texts, options?: ShowingTags) {
      if (options?.showsTags || isPlain(texts)) return document.translate(texts, options);
      const inlines = texts.map(read);
      const withTags = (results: readonly InlineTranslation<WrittenTag>[]): Translation[] =>
        results.map(({ inline, names }, index) => {
          const [source, target] = [written(inlines[index]), written(inline)];
          return {
            source: source.text,
            text: target.text,
            names: carryNames(names, source.text, source.carry, target.carry),
          };
        });
      return translateInline(document, inlines, options).then(withTags, (error: unknown) => {
        if (!(error instanceof UnfinishedError)) throw error;
        throw new UnfinishedError(error.message, withTags(error.finished as InlineTranslation<WrittenTag>[]));
      });
    },
  };
}
