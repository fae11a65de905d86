// Translates sentences and finds where each name came out, so that it can be replaced (Miyazaki et al., sections 3.2 and 4.3).
import type { Engine, NameModels } from "../engines/engine.ts";
import { replaceSpans, type Span, spanOf } from "../japanese/span.ts";
import { type AlignedName, type AlignOptions, alignNames } from "../names/align.ts";
import { placeholdersFor } from "../names/placeholder.ts";

export type SignMethod = "align" | "placeholder";

export interface NamedSentence {
  /** Folded. */
  readonly text: string;
  /** In order. */
  readonly names: readonly (AlignedName & { readonly class: string })[];
}

export interface Located {
  readonly text: string;
  /** For each name, if it came out. */
  readonly places: readonly (Span | undefined)[];
}

type Model = Engine & NameModels;

async function byAlignment(
  model: Model,
  sentences: readonly NamedSentence[],
  options: AlignOptions,
): Promise<Located[]> {
  const texts = await model.translate(
    sentences.map(({ text }) => ({ text, slots: [] })),
    options.signal,
  );
  const requests = sentences.map(({ text, names }, index) => ({ source: text, names, target: texts[index] }));
  const places = await alignNames(model.aligner, requests, { form: "logs", ...options });
  return texts.map((text, index) => ({ text, places: places[index] }));
}

async function byPlaceholder(
  model: Model,
  sentences: readonly NamedSentence[],
  { signal }: AlignOptions,
): Promise<Located[]> {
  const tokens = sentences.map(
    ({ names }) => placeholdersFor(names.map((name) => ({ kind: "name", class: name.class }))) as string[],
  );
  const requests = sentences.map(({ text, names }, index) => ({
    text: replaceSpans(text, names, (_, name) => tokens[index][name]).text,
    slots: [],
  }));
  return (await model.translate(requests, signal)).map((text, index) => ({
    text,
    places: tokens[index].map((token) => {
      const match = new RegExp(String.raw`\b${token}\b`).exec(text);
      return match ? spanOf(match) : undefined;
    }),
  }));
}

export function translateAndLocate(
  model: Model,
  sentences: readonly NamedSentence[],
  method: SignMethod,
  options: AlignOptions = {},
): Promise<Located[]> {
  return (method === "align" ? byAlignment : byPlaceholder)(model, sentences, options);
}

/** The translation with `renderings[i]` in the place of name i. A name with no rendering is left as it came out. */
export function withNames({ text, places }: Located, renderings: readonly (string | undefined)[]): string {
  const replaced = places.flatMap((place, index) =>
    place && renderings[index] ? [{ ...place, rendering: renderings[index] }] : [],
  );
  return replaceSpans(text, replaced, ({ rendering }) => rendering).text;
}
