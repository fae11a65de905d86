// The texts of one DeepL or LibreTranslate request, translated as one document.
import type { TranslationDocument } from "../translate/document.ts";

const LINE_BREAK = /\r\n?|\n/g;

/** A text keeps its line breaks. */
export async function translatePlain(
  document: TranslationDocument,
  texts: readonly string[],
  signal: AbortSignal,
): Promise<string[]> {
  const translations = (
    await document.translate(
      texts.flatMap((text) => text.split(LINE_BREAK)),
      { signal },
    )
  ).values();
  const next = (): string => translations.next().value?.text ?? "";
  return texts.map((text) => next() + (text.match(LINE_BREAK) ?? []).map((end) => end + next()).join(""));
}
