// The library's translator: prepare lines, translate their sentences in batches, and put the lines together again.
import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { createLocalEngine } from "../engines/local/local-engine.ts";
import { UsageError } from "../errors.ts";
import { Glossary } from "../glossary/glossary.ts";
import { checkLineLength } from "../io/read-lines.ts";
import { assembleLine } from "./assemble-line.ts";
import { resolveOptions, type TranslatorOptions } from "./options.ts";
import { type Placed, translateSentences } from "./place.ts";
import { prepareLine, sentenceOf } from "./prepare-line.ts";
import type { Translation } from "./translation.ts";

export interface TranslateOptions {
  readonly signal?: AbortSignal;
}

export interface Translator {
  translate(text: string, options?: TranslateOptions): Promise<Translation>;
  translate(texts: readonly string[], options?: TranslateOptions): Promise<Translation[]>;
  /** Waits for translations under way, then stops the threads. */
  close(): Promise<void>;
}

/** Characters prepared at a time: enough to fill batches, and few enough not to hold up the event loop. */
const WINDOW = 30_000;

function* windows(texts: readonly string[]): Generator<readonly string[]> {
  for (let start = 0, end = 0; start < texts.length; start = end) {
    for (let size = 0; end < texts.length && size < WINDOW; end++) size += texts[end].length + 1;
    yield texts.slice(start, end);
  }
}

export async function createTranslator(options: TranslatorOptions = {}): Promise<Translator> {
  const { glossary: entries, names, method, ...engineOptions } = resolveOptions(options);
  const glossary = new Glossary(names === "off" ? [] : entries);
  const engine = await createLocalEngine(engineOptions);
  const underWay = new Set<Promise<unknown>>();
  let closing: Promise<void> | undefined;

  async function translateWindow(texts: readonly string[], signal?: AbortSignal): Promise<Translation[]> {
    await setImmediate();
    signal?.throwIfAborted();
    const lines = texts.map((text) => prepareLine(text, glossary));
    const sentences = lines.flatMap((line) =>
      line.segments.filter(({ role }) => role === "translated").map((segment) => sentenceOf(line, segment)),
    );
    const placed = (await translateSentences(engine, sentences, method, signal)).values();
    return lines.map((line) => assembleLine(line, () => placed.next().value as Placed));
  }

  function translateAll(texts: readonly string[], signal?: AbortSignal): Promise<Translation[]> {
    // The next window is under way while the last sentences of this one finish.
    return Readable.from(windows(texts))
      .map((window: readonly string[]) => translateWindow(window, signal), { concurrency: 2 })
      .toArray()
      .then((translated: Translation[][]) => translated.flat());
  }

  async function translate(
    input: string | readonly string[],
    { signal }: TranslateOptions = {},
  ): Promise<Translation | Translation[]> {
    if (closing) throw new UsageError("the translator is closed");
    const texts = [input].flat();
    for (const [index, text] of texts.entries()) {
      if (typeof text !== "string") throw new UsageError("translate takes a string or an array of strings");
      checkLineLength(text, `text ${index + 1}`);
    }
    const work = translateAll(texts, signal);
    underWay.add(work);
    const translations = await work.finally(() => underWay.delete(work));
    signal?.throwIfAborted();
    return typeof input === "string" ? translations[0] : translations;
  }

  return {
    translate: translate as Translator["translate"],
    close() {
      closing ??= Promise.allSettled(underWay).then(() => engine.close());
      return closing;
    },
  };
}
