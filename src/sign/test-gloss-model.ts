// Scores a gloss model on a test set, as Miyazaki et al. score theirs.

import { UsageError } from "../errors.ts";
import type { Score } from "../evaluate/evaluate.ts";
import { summarize } from "../evaluate/evaluate.ts";
import { Glossary } from "../glossary/glossary.ts";
import type { Pair } from "../io/read-pairs.ts";
import { glossBleu } from "../metrics/gloss-bleu.ts";
import { readNameTable } from "../names/name-table.ts";
import { loadAnalyser } from "./analyser.ts";
import { openGlossModel } from "./gloss-model.ts";
import { romanize } from "./name-reading.ts";
import { type NameSources, signFinder, signName } from "./name-signs.ts";
import { resolveSignerOptions, type SignerOptions } from "./options.ts";
import { type Dictionary, PER_SENTENCE, type SpanReport, scoreSpans, translateTestSet } from "./score-model.ts";
import { glossSpans } from "./sign-rules.ts";

/** All but `plain` need a test set that lists names. */
export interface GlossScores {
  /** BLEU with no name replaced. */
  readonly plain: Score;
  readonly perSentence?: Score;
  readonly general?: Score;
  readonly spans?: SpanReport;
}

function generalDictionary(glossary: Glossary, sources: NameSources): Dictionary {
  return ({ source, class: nameClass }) => {
    const listed = glossary.match(source).find(({ start, end }) => end - start === source.length)?.entry.target;
    const romanized = romanize(sources.table, source, nameClass);
    const { signs } = signName(
      { source, target: listed ?? romanized, origin: listed ? "glossary" : "reading" },
      sources,
    );
    return signs.map(({ gloss }) => gloss).join(" ");
  };
}

export async function testGlossModel(pairs: readonly Pair[], options: SignerOptions): Promise<GlossScores> {
  const { model, method, beam, threads, rules, lexicon, glossary = [] } = resolveSignerOptions(options);
  if (model === undefined) throw new UsageError("only a model can be tested: name one with --model");
  const [table, analyse, terms] = [await readNameTable(), await loadAnalyser(), new Glossary(glossary)];
  const { engine, vocabulary } = await openGlossModel({ model, beam, threads, precision: "int8" }, method);
  try {
    const general = generalDictionary(terms, {
      table,
      analyse,
      signFor: signFinder(vocabulary, lexicon),
      given: new Map(),
    });
    const rule = glossSpans(rules);
    const { plain, replaced } = await translateTestSet(engine, pairs, method, [PER_SENTENCE, general], { rule });
    const bleuOf = (texts: readonly string[]): Score =>
      summarize(
        glossBleu,
        texts.map((text, index) => glossBleu.statistics(text, pairs[index])),
      );
    if (pairs.every(({ names }) => names.length === 0)) return { plain: bleuOf(plain) };
    const spans = method === "align" ? await scoreSpans(engine, pairs, { rule }, rules) : undefined;
    return { plain: bleuOf(plain), perSentence: bleuOf(replaced[0]), general: bleuOf(replaced[1]), spans };
  } finally {
    await engine.close();
  }
}
