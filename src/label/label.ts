// Labels each name of a parallel corpus with the class under which its sentence translates best (Takai et al., section 3.1).
import type { MarkedText } from "../io/read-entities.ts";
import type { Pair } from "../io/read-pairs.ts";
import { fold } from "../japanese/fold.ts";
import { bleu } from "../metrics/bleu.ts";
import { SLOT_COUNT } from "../models/special-tokens.ts";
import { findFixedSpans, nameSpans } from "../names/find-fixed-spans.ts";
import { type Placement, type Sentence, translateSentences } from "../names/place.ts";
import { findWholeWords } from "../names/whole-words.ts";

/** In characters. A longer text is not one sentence to the model. */
const LONGEST = 140;

/** The pair's sentence, if it has a name that both sides hold. */
function sentenceOf({ ja, en, names }: Pair): Sentence | undefined {
  const text = fold(ja);
  const inBoth = names.filter((name) => findWholeWords(en, name.en).length > 0);
  const spans = findFixedSpans(text, nameSpans(text, inBoth));
  return spans.some(({ kind }) => kind === "name") && spans.length <= SLOT_COUNT && text.length <= LONGEST
    ? { text, spans }
    : undefined;
}

/**
 * One name at a time is swapped under every class of `placement`, while the sentence's other names stay in slots. A name
 * gets no label if all classes give the same output, and a sentence with such a name is left out.
 */
export async function labelPairs(pairs: readonly Pair[], placement: Omit<Placement, "method">): Promise<MarkedText[]> {
  const classes = [...placement.classes.keys()];
  const selected = pairs.flatMap((pair) => {
    const sentence = sentenceOf(pair);
    return sentence ? [{ pair, sentence, names: sentence.spans.filter(({ kind }) => kind === "name") }] : [];
  });
  const trials = selected.flatMap(({ sentence, names }) =>
    names.flatMap((name) =>
      classes.map((tried) => ({
        ...sentence,
        spans: sentence.spans.map((span) => (span === name ? { ...span, class: tried } : span)),
      })),
    ),
  );
  const outputs = (await translateSentences(trials, { ...placement, method: "swap" })).map(({ text }) => text);

  let next = 0;
  return selected.flatMap(({ pair, sentence, names }) => {
    const entities = names.flatMap(({ start, end }) => {
      next += classes.length;
      const own = outputs.slice(next - classes.length, next);
      if (new Set(own).size === 1) return [];
      const scores = own.map((output) => bleu.score(bleu.statistics(output, pair)));
      // Classes that translate alike tie. Always taking the first gives a tagger one label for them to learn.
      return [{ start, end, class: classes[scores.indexOf(Math.max(...scores))] }];
    });
    return entities.length === names.length ? [{ text: sentence.text, entities }] : [];
  });
}
