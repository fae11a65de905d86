// Translates text with inline tags. Whatever the engine does, every tag comes back once, well nested.
import { awaitInTurns, mapInTurns } from "../../io/map-in-turns.ts";
import type { TranslateOptions, TranslationDocument } from "../document.ts";
import { UnfinishedError } from "../finished-lines.ts";
import { type Translation, toSpan } from "../translation.ts";
import { fromMarks, type Inline, type Tag, toMarks } from "./inline.ts";
import { hasInnerMarks, planPassage } from "./marked-passage.ts";

/** Its texts and spans leave the tags out. */
export interface InlineTranslation<T extends Tag> extends Translation {
  readonly inline: Inline<T>;
}

/** For lines whose tags the engine itself is to see. */
export interface ShowingTags extends TranslateOptions {
  readonly showsTags?: boolean;
}

/** After a service's failure, `finished` holds `InlineTranslation`s. */
export async function translateInline<T extends Tag>(
  document: TranslationDocument,
  inlines: readonly Inline<T>[],
  options?: TranslateOptions,
): Promise<InlineTranslation<T>[]> {
  const passages = await mapInTurns(inlines, toMarks);
  // These are cut into sentences, and a name may hold a full stop.
  const cut = passages.filter(hasInnerMarks);
  const found = await document.findNames(
    cut.map(({ text }) => text),
    options,
  );
  const namesIn = new Map(cut.map((passage, at) => [passage, found[at].names.map((name) => toSpan(name.sourceSpan))]));
  const plans = await mapInTurns(passages, (passage) => planPassage(passage, namesIn.get(passage) ?? []));

  const translations = new Map<string, Translation>();
  const lookUp = (line: string): Translation => translations.get(line) ?? { source: line, text: "", names: [] };
  const readPlans = (count: number): Promise<InlineTranslation<T>[]> =>
    awaitInTurns(plans.slice(0, count), async (plan) => {
      const placed = await plan.read(lookUp);
      return { source: placed.source, text: placed.text, names: placed.names, inline: fromMarks(placed) };
    });
  async function translate(wanted: readonly string[], own?: ShowingTags): Promise<void> {
    const lines = [...new Set(wanted)];
    const note = (results: readonly Translation[]): void => {
      for (const [index, translation] of results.entries()) translations.set(lines[index], translation);
    };
    await document.translate(lines, own).then(note, async (error: unknown) => {
      if (!(error instanceof UnfinishedError)) throw error;
      note(error.finished);
      const unfinished = plans.findIndex((plan) => !plan.lines.every((line) => translations.has(line)));
      throw new UnfinishedError(error.message, await readPlans(unfinished < 0 ? plans.length : unfinished));
    });
  }

  await translate(
    plans.flatMap(({ lines }) => lines),
    options,
  );
  await translate((await awaitInTurns(plans, (plan) => plan.furtherLines(lookUp))).flat(), {
    ...options,
    showsTags: true,
  });
  return readPlans(plans.length);
}
