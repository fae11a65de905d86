// The library's translator: it holds the models and the glossary, and makes documents.
import { UsageError } from "../errors.ts";
import { Glossary, type GlossaryEntry } from "../glossary/glossary.ts";
import { classesFrom, DEFAULT_CLASSES } from "../names/classes.ts";
import { readNameTable } from "../names/name-table.ts";
import { createDocument, type TranslateOptions, type TranslationDocument } from "./document.ts";
import { keepingTags } from "./inline/keeping-tags.ts";
import { resolveOptions, type TranslatorOptions } from "./options.ts";
import { startModels } from "./start-engine.ts";
import type { Translation } from "./translation.ts";

export interface DocumentOptions {
  /** These win over the translator's own. An array is indexed once, so pass the same one again and leave it unchanged. */
  readonly glossary?: readonly GlossaryEntry[];
}

export interface Translator {
  translate(text: string, options?: TranslateOptions): Promise<Translation>;
  /** The texts are one document: a name keeps one spelling through them. */
  translate(texts: readonly string[], options?: TranslateOptions): Promise<Translation[]>;
  /** For a document that is translated in several calls. */
  document(options?: DocumentOptions): TranslationDocument;
  /** Waits for translations under way, then stops the threads. */
  close(): Promise<void>;
}

export async function createTranslator(options: TranslatorOptions = {}): Promise<Translator> {
  const resolved = resolveOptions(options);
  const { glossary: entries, classes: ownClasses, names, method } = resolved;
  const classes = new Map([...DEFAULT_CLASSES, ...classesFrom(ownClasses)]);
  const glossary = new Glossary(names === "off" ? [] : entries);
  const starting = startModels(resolved);
  const [models, table] = await Promise.all([starting, names === "off" ? undefined : readNameTable()]).catch(
    async (error: unknown) => {
      await (await starting).close();
      throw error;
    },
  );
  const { engine, tagger, aligner } = models;
  const sources = names !== "off" && table && tagger ? { names, glossary, classes, table, tagger } : undefined;

  const underWay = new Set<Promise<unknown>>();
  let closing: Promise<void> | undefined;
  async function track<T>(start: () => Promise<T>): Promise<T> {
    if (closing) throw new UsageError("the translator is closed");
    const work = start();
    underWay.add(work);
    return work.finally(() => underWay.delete(work));
  }
  const indexed = new WeakMap<readonly GlossaryEntry[], Glossary>();
  function document({ glossary: own }: DocumentOptions = {}): TranslationDocument {
    if (own && !indexed.has(own)) indexed.set(own, new Glossary(own, glossary));
    const ownSources = sources && { ...sources, glossary: (own && indexed.get(own)) ?? glossary };
    const untracked = keepingTags(createDocument({ engine, aligner, method, classes }, ownSources));
    return {
      preview: untracked.preview,
      translate: (...call) => track(() => untracked.translate(...call)),
      findNames: (...call) => track(() => untracked.findNames(...call)),
      locateNames: (...call) => track(() => untracked.locateNames(...call)),
    };
  }
  const translate = async (
    input: string | readonly string[],
    callOptions?: TranslateOptions,
  ): Promise<Translation | Translation[]> =>
    typeof input === "string"
      ? (await document().translate([input], callOptions))[0]
      : document().translate(input, callOptions);

  return {
    translate: translate as Translator["translate"],
    document,
    close() {
      closing ??= Promise.allSettled(underWay).then(() => models.close());
      return closing;
    },
  };
}
