// Takes a document's passages through the pipeline, a batch at a time.
import { eachInTurns } from "../io/map-in-turns.ts";
import { fold } from "../japanese/fold.ts";
import type { TranslationDocument } from "../translate/document.ts";
import { translateInline } from "../translate/inline/translate-inline.ts";
import type { Translation } from "../translate/translation.ts";
import { compact, type Edit } from "./passage.ts";
import { batchesOf, rewrite, type TextPart } from "./text-part.ts";

export interface PassageOptions {
  readonly signal?: AbortSignal;
  /** In characters of the text to translate. It is called at the start, and after each batch. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Gets each batch's passages, without their tags, as they are translated. */
  readonly onTranslations?: (translations: readonly Translation[]) => void;
}

/** Notes readings, so that they also hold for mentions before them, finds any fault, and counts the characters. */
export async function previewParts(
  document: TranslationDocument,
  parts: readonly TextPart[],
  signal?: AbortSignal,
): Promise<number> {
  let total = 0;
  for await (const batch of batchesOf(parts)) {
    signal?.throwIfAborted();
    document.preview(batch.flatMap(({ passage, text }) => [...(passage.readings ?? []), text]));
    for (const { text } of batch) total += text.length;
  }
  return total;
}

const bare = (text: string): string => fold(text).replace(/\s/g, "");

/** Gives the bytes of each part that changes. */
export async function translateParts(
  document: TranslationDocument,
  parts: readonly TextPart[],
  { signal, onProgress, onTranslations }: PassageOptions = {},
): Promise<Map<TextPart, Buffer>> {
  signal?.throwIfAborted();
  const total = await previewParts(document, parts, signal);
  const edits = new Map<TextPart, Edit[]>(parts.map((part) => [part, []]));
  let done = 0;
  onProgress?.(done, total);
  for await (const batch of batchesOf(parts)) {
    const results = await translateInline(
      document,
      batch.map(({ passage }) => passage.content),
      { signal },
    );
    await eachInTurns(results.entries(), ([index, { source, text, inline }]) => {
      const { part, passage } = batch[index];
      // Text that comes back as it went keeps its layout and its ruby.
      if (bare(source) !== bare(text)) edits.get(part)?.push(...passage.write(inline).map(compact));
      done += source.length;
    });
    onTranslations?.(results.map(({ source, text, names }) => ({ source, text, names })));
    onProgress?.(done, total);
  }
  const rewritten = new Map<TextPart, Buffer>();
  for (const [part, own] of edits) if (own.length > 0) rewritten.set(part, await rewrite(part, own));
  return rewritten;
}
