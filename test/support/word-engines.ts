// Engines whose output is known exactly, for testing everything around a model.
import { afterAll } from "vitest";
import { translateDocument } from "../../src/documents/translate-document.ts";
import { createTranslator } from "../../src/index.ts";

// biome-ignore format: a table
export const WORDS = {
  ねこ: "cat", いぬ: "dog", とり: "bird", うま: "horse", さる: "monkey", くま: "bear", しか: "deer", かめ: "turtle",
  りす: "squirrel", わに: "crocodile", ぞう: "elephant", きつね: "fox",
};

/** What the model is asked to read, with a token in each slot. */
export const withSlots = ({ text, slots }) =>
  slots.reduceRight((rest, { start, end, slot }) => `${rest.slice(0, start)}<slot${slot}>${rest.slice(end)}`, text);

export const engineOf = (translate) => ({
  translate: async (requests) => requests.map((request) => translate(withSlots(request))),
  close: async () => {},
});

const KNOWN = new RegExp(`<slot\\d+>|${Object.keys(WORDS).join("|")}`, "g");
const english = (text) => (text.match(KNOWN) ?? []).map((word) => WORDS[word] ?? word);
const ending = (text) => (text.endsWith("。") ? "." : "");

export const unchanging = engineOf((text) => text);
/** Word for word. It drops what it does not know, such as particles. */
export const literal = engineOf((text) => english(text).join(" ") + ending(text));
/** The same, but backwards, as English often is to Japanese. */
export const reversing = engineOf((text) => english(text).reverse().join(" ") + ending(text));

/** A translator that closes after the test file. With a glossary it handles those names, and otherwise none. */
export async function translatorOn(engine, glossary?: Record<string, string>, names = glossary ? "glossary" : "off") {
  const entries = Object.entries(glossary ?? {}).map(([source, target]) => ({ source, target, class: "place" }));
  const translator = await createTranslator({ engine, glossary: entries, names, threads: 1 });
  afterAll(() => translator.close());
  const file = async (contents, format, options = {}) =>
    Buffer.from(await translateDocument(Buffer.from(contents), format, translator.document(), options));
  return { translator, file, text: async (contents, format) => String(await file(contents, format)) };
}
