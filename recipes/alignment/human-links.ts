// Turns KFTT's hand-made word links into labelled names: each name that koyu finds, with the English that is linked to it.
import { join } from "node:path";
import type { Pair } from "../../src/io/read-pairs.ts";
import { fold } from "../../src/japanese/fold.ts";
import type { Span } from "../../src/japanese/span.ts";
import type { Translator } from "../../src/translate/translator.ts";
import { readTable } from "../data/data-files.ts";

/** Where each token stands in the text, or nothing if one of them is not there. */
function tokenSpans(text: string, tokens: string): Span[] | undefined {
  const spans: Span[] = [];
  for (const token of fold(tokens).split(" ")) {
    const start = text.toLowerCase().indexOf(token.toLowerCase(), spans.at(-1)?.end);
    if (start < 0) return undefined;
    spans.push({ start, end: start + token.length });
  }
  return spans;
}

/** A name counts if it is whole tokens, and these are linked to English tokens with no other's between them. */
export async function readHumanLinks(data: string, translator: Translator): Promise<Pair[]> {
  const rows = await readTable(join(data, "kftt-alignments/test.tsv"));
  const lines = await translator.document().findNames(rows.map(({ ja }) => fold(ja)));
  return rows.flatMap((row, index) => {
    const { source: ja, names: found } = lines[index];
    const [sourceTokens, targetTokens] = [tokenSpans(ja, row.ja_tok), tokenSpans(row.en, row.en_tok)];
    if (!sourceTokens || !targetTokens) return [];
    const links = row.links.split(" ").map((link) => link.split("-").map(Number));
    const names = found.flatMap(({ source, sourceSpan: [start, end], class: nameClass }) => {
      const first = sourceTokens.findIndex((token) => token.start === start);
      const last = sourceTokens.findIndex((token) => token.end === end);
      const linked = links.filter(([from]) => from >= first && from <= last).map(([, to]) => to);
      const [from, to] = [Math.min(...linked), Math.max(...linked)];
      const isBroken = links.some(([, other]) => other > from && other < to && !linked.includes(other));
      if (first < 0 || last < 0 || linked.length === 0 || isBroken) return [];
      return [{ ja: source, en: row.en.slice(targetTokens[from].start, targetTokens[to].end), class: nameClass }];
    });
    const distinct = [...new Map(names.map((name) => [name.ja, name])).values()];
    return distinct.length > 0 ? [{ ja, en: row.en, names: distinct }] : [];
  });
}
