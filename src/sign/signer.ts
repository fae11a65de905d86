// The library's signer: Japanese to glosses, with each name from the general dictionary.

import { UsageError } from "../errors.ts";
import { mapInTurns } from "../io/map-in-turns.ts";
import { fold } from "../japanese/fold.ts";
import { givenReadings } from "../names/given-readings.ts";
import { readNameTable } from "../names/name-table.ts";
import { remember } from "../names/spelling-memory.ts";
import type { TranslateOptions, TranslationDocument } from "../translate/document.ts";
import { createTranslator, type DocumentOptions } from "../translate/translator.ts";
import { loadAnalyser } from "./analyser.ts";
import { contentWords } from "./content-words.ts";
import { glossesAround, openGlossModel } from "./gloss-model.ts";
import { signFinder, signName } from "./name-signs.ts";
import { resolveSignerOptions, type SignerOptions } from "./options.ts";
import { translateAndLocate } from "./place-names.ts";
import { glossSpans } from "./sign-rules.ts";
import { type SignSentence, signSentences } from "./sign-sentences.ts";
import { assembleSigns, type LineName, type SignedLine } from "./signed-line.ts";

/** The document in which names are found, which can sign its lines too. */
export interface SignDocument extends TranslationDocument {
  sign(texts: readonly string[], options?: TranslateOptions): Promise<SignedLine[]>;
}

export interface Signer {
  sign(text: string, options?: TranslateOptions): Promise<SignedLine>;
  /** The texts are one document: a name keeps one reading through them. */
  sign(texts: readonly string[], options?: TranslateOptions): Promise<SignedLine[]>;
  /** For a document that is signed in several calls, or that has a glossary of its own. */
  document(options?: DocumentOptions): SignDocument;
  close(): Promise<void>;
}

export async function createSigner(options: SignerOptions = {}): Promise<Signer> {
  const {
    model: folder,
    method,
    lexicon,
    rules,
    beam,
    threads,
    glossary,
    names,
    tagger,
    translator: lent,
    ...style
  } = resolveSignerOptions(options);
  const opening =
    folder === undefined ? undefined : openGlossModel({ model: folder, beam, threads, precision: "int8" }, method);
  const starting = Promise.resolve(lent ?? createTranslator({ glossary, names, tagger, threads }));
  const closeModels = (): Promise<unknown> =>
    Promise.allSettled([opening?.then(({ engine }) => engine.close()), !lent && starting.then((own) => own.close())]);
  // The analyser holds up this thread as it loads, so it waits for the table: by then the models are loading on theirs.
  const dictionaries = [readNameTable(), readNameTable().then(loadAnalyser)] as const;
  const [model, translator, table, analyse] = await Promise.all([opening, starting, ...dictionaries]).catch(
    async (error: unknown) => {
      await closeModels();
      throw error;
    },
  );
  const signFor = signFinder(model?.vocabulary, lexicon);

  async function glossesOf(
    sentences: readonly SignSentence<LineName>[],
    signal?: AbortSignal,
  ): Promise<(string | number)[][]> {
    if (!model) return mapInTurns(sentences, (sentence) => contentWords(sentence.text, sentence.names, analyse));
    // Where the model has signed a name just as the dictionary does, or by its own gloss, that is surely its place.
    const spelt = (name: LineName): string[] => [name.signs.map(({ gloss }) => gloss).join(" "), name.source];
    const named = sentences.map(({ text, names: own }) => ({
      text,
      names: own.map((name) => ({ ...name, spellings: spelt(name) })),
    }));
    return (await translateAndLocate(model.engine, named, method, { rule: glossSpans(rules), signal })).map(
      glossesAround,
    );
  }

  function document(own: DocumentOptions = {}): SignDocument {
    // A lent translator does not have the signer's glossary.
    const below = lent && glossary?.length ? glossary : undefined;
    const finder = translator.document({
      glossary: below && own.glossary ? [...below, ...own.glossary] : (own.glossary ?? below),
    });
    const given = new Map<string, string>();
    function preview(texts: readonly string[]): void {
      finder.preview(texts);
      for (const text of texts) for (const [written, kana] of givenReadings(fold(text))) remember(given, written, kana);
    }
    return {
      ...finder,
      preview,
      async sign(texts, { signal } = {}) {
        const found = await finder.findNames(texts, { signal });
        preview(texts);
        const lines = await mapInTurns(found, ({ source, names: inLine }) => {
          const signed = inLine.map((name) => ({ ...name, ...signName(name, { table, analyse, signFor, given }) }));
          return { source, signed, sentences: signSentences(source, signed) };
        });
        const glosses = (
          await glossesOf(
            lines.flatMap(({ sentences }) => sentences),
            signal,
          )
        ).values();
        return mapInTurns(lines, ({ source, signed, sentences }) => {
          const items = sentences.flatMap((sentence) =>
            (glosses.next().value ?? []).map((item) => (typeof item === "string" ? item : sentence.names[item])),
          );
          return assembleSigns(source, signed, items, { ...style, method: model ? method : "order" });
        });
      },
    };
  }

  let closing: Promise<unknown> | undefined;
  async function sign(
    input: string | readonly string[],
    callOptions?: TranslateOptions,
  ): Promise<SignedLine | SignedLine[]> {
    if (closing) throw new UsageError("the signer is closed");
    return typeof input === "string"
      ? (await document().sign([input], callOptions))[0]
      : document().sign(input, callOptions);
  }
  return {
    sign: sign as Signer["sign"],
    document,
    async close() {
      closing ??= closeModels();
      await closing;
    },
  };
}
