// Gathers the names of a text into a glossary for its owner to correct.
import { termKey } from "./glossary.ts";
import { toCell } from "./spreadsheet-text.ts";

export interface Mention {
  readonly source: string;
  readonly sourceSpan: readonly [number, number];
  readonly target: string;
  readonly class: string;
  readonly alternatives: readonly string[];
}

interface Spelling extends Mention {
  count: number;
  readonly example: string;
}

const EXAMPLE_CONTEXT = 40;

/** The sentence around the name, as far as it is near. */
function exampleOf(line: string, [start, end]: Mention["sourceSpan"]): string {
  const before = line.slice(Math.max(0, start - EXAMPLE_CONTEXT), start).replace(/^.*[。！？]|^[\udc00-\udfff]/s, "");
  const after = line.slice(end, end + EXAMPLE_CONTEXT).replace(/(?<=[。！？]).*|[\ud800-\udbff]$/s, "");
  return before + line.slice(start, end) + after;
}

export class DraftGlossary {
  readonly #terms = new Map<string, Spelling[]>();

  add(line: string, mention: Mention): void {
    const term = termKey(mention.source);
    const spellings = this.#terms.get(term) ?? [];
    const known = spellings.find(({ target }) => target === mention.target);
    if (known) known.count++;
    // A slice of the line would keep all of the input's chunk alive.
    else
      this.#terms.set(structuredClone(term), [
        ...spellings,
        structuredClone({ ...mention, count: 1, example: exampleOf(line, mention.sourceSpan) }),
      ]);
  }

  /** TSV, the most frequent first. A glossary gives a term one spelling, so any other that it had becomes an alternative. */
  *lines(): Generator<string> {
    const rows = [...this.#terms.values()].map((spellings) => {
      const [usual, ...others] = spellings.toSorted((a, b) => b.count - a.count);
      const alternatives = new Set([...others.map(({ target }) => target), ...usual.alternatives]);
      return {
        ...usual,
        alternatives: [...alternatives].join(", "),
        count: others.reduce((sum, { count }) => sum + count, usual.count),
      };
    });
    yield "ja\ten\tclass\tcount\talternatives\texample\n";
    for (const { source, target, class: nameClass, count, alternatives, example } of rows.sort(
      (a, b) => b.count - a.count,
    )) {
      yield `${[source, target, nameClass, String(count), alternatives, example].map(toCell).join("\t")}\n`;
    }
  }
}
