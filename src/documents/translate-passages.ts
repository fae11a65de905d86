// Takes a document's passages through the pipeline, a batch at a time.
import { eachInTurns, mapInTurns } from "../io/map-in-turns.ts";
import { fold } from "../japanese/fold.ts";
import type { TranslationDocument } from "../translate/document.ts";
import { plainText } from "../translate/inline/inline.ts";
import { translateInline } from "../translate/inline/translate-inline.ts";
import type { Translation } from "../translate/translation.ts";
import type { Content, Passage } from "./passage.ts";

export interface PassageOptions {
  readonly signal?: AbortSignal;
  /** In characters of the text to translate. It is called at the start, and after each batch. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Gets each batch's passages, without their tags, as they are translated. */
  readonly onTranslations?: (translations: readonly Translation[]) => void;
}

/** In characters. */
const BATCH_SIZE = 24_000;

export const textOfPassage = ({ content }: Passage): string => plainText(content);

/** Takes note of readings, so that they also hold for mentions before them. */
export const previewPassages = (document: TranslationDocument, passages: readonly Passage[]): Promise<void> =>
  eachInTurns(passages, (passage) => document.preview([...(passage.readings ?? []), textOfPassage(passage)]));

const bare = (text: string): string => fold(text).replace(/\s/g, "");

export async function translatePassages(
  document: TranslationDocument,
  passages: readonly Passage[],
  { signal, onProgress, onTranslations }: PassageOptions = {},
): Promise<Map<Passage, Content>> {
  const translated = new Map<Passage, Content>();
  const sizes = await mapInTurns(passages, (passage) => textOfPassage(passage).length);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  onProgress?.(0, total);
  for (let start = 0, end = 0, done = 0; start < passages.length; start = end) {
    for (const full = done + BATCH_SIZE; end < passages.length && done < full; end++) done += sizes[end];
    const batch = passages.slice(start, end);
    const results = await translateInline(
      document,
      batch.map(({ content }) => content),
      { signal },
    );
    // Text that comes back as it went keeps its layout and its ruby.
    for (const [index, { source, text, inline }] of results.entries())
      if (bare(source) !== bare(text)) translated.set(batch[index], inline);
    onTranslations?.(results.map(({ source, text, names }) => ({ source, text, names })));
    onProgress?.(done, total);
  }
  return translated;
}
