// Translates text with inline tags. Whatever the engine does, every tag comes back once, well nested.
import { mapInTurns } from "../../io/map-in-turns.ts";
import type { TranslateOptions, TranslationDocument } from "../document.ts";
import type { Translation } from "../translation.ts";
import { toSpan } from "./carry-names.ts";
import { fromMarks, type Inline, type Tag, toMarks } from "./inline.ts";
import { hasInnerMarks, planPassage } from "./marked-passage.ts";

/** Its texts and spans leave the tags out. */
export interface InlineTranslation<T extends Tag> extends Translation {
  readonly inline: Inline<T>;
}

export async function translateInline<T extends Tag>(
  document: TranslationDocument,
  inlines: readonly Inline<T>[],
  options?: TranslateOptions,
): Promise<InlineTranslation<T>[]> {
  const translations = new Map<string, Translation>();
  const lookUp = (line: string): Translation => translations.get(line) as Translation;
  async function translate(wanted: readonly string[]): Promise<void> {
    const lines = [...new Set(wanted)];
    for (const [index, translation] of (await document.translate(lines, options)).entries())
      translations.set(lines[index], translation);
  }

  const passages = await mapInTurns(inlines, toMarks);
  // These are cut into sentences, and a name may hold a full stop.
  const cut = passages.filter(hasInnerMarks);
  const found = await document.findNames(
    cut.map(({ text }) => text),
    options,
  );
  const namesIn = new Map(cut.map((passage, at) => [passage, found[at].names.map((name) => toSpan(name.sourceSpan))]));
  const plans = await mapInTurns(passages, (passage) => planPassage(passage, namesIn.get(passage) ?? []));
  await translate(plans.flatMap(({ lines }) => lines));
  await translate((await mapInTurns(plans, (plan) => plan.furtherLines(lookUp))).flat());
  return mapInTurns(plans, (plan) => {
    const placed = plan.read(lookUp);
    return { source: placed.source, text: placed.text, names: placed.names, inline: fromMarks(placed) };
  });
}
