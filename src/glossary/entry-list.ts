// Gathers a file's entries, whatever its format, and refuses those that can't be right.
import { InputError, LimitError } from "../errors.ts";
import { type GlossaryEntry, LONGEST_TERM, MOST_ENTRIES, termKey } from "./glossary.ts";
import { TermMap } from "./term-map.ts";

export function checkEntryCount(count: number, name: string): void {
  if (count > MOST_ENTRIES)
    throw new LimitError(`${name}: a glossary holds at most ${MOST_ENTRIES.toLocaleString("en")} entries`);
}

export class EntryList {
  readonly entries: GlossaryEntry[] = [];
  /** Where the entries now being added come from: the file, or a sheet of it. */
  name: string;
  readonly #indexes = new TermMap<number>();
  readonly #lines: number[] = [];
  readonly #names: string[] = [];

  constructor(name: string) {
    this.name = name;
  }

  fault(line: number, cause: string): InputError {
    return new InputError(`${this.name}:${line}: ${cause}`);
  }

  /** The texts are trimmed. An entry that is repeated counts once. */
  add(line: number, source: string, target: string, kind?: string, tentative = false): void {
    const term = termKey(source);
    if (!term) throw this.fault(line, "the Japanese term is empty");
    if (source.includes("\n") || target.includes("\n"))
      throw this.fault(line, "a term runs over two lines: is a quotation mark missing?");
    if (term.length > LONGEST_TERM)
      throw new LimitError(`${this.name}:${line}: a term holds at most ${LONGEST_TERM} characters`);
    if (!target) throw this.fault(line, `${source} has no translation`);

    const earlier = this.#indexes.get(term);
    if (earlier === undefined) {
      this.#indexes.set(term, this.entries.length);
      const entry = kind ? { source, target, class: kind } : { source, target };
      checkEntryCount(this.entries.push(tentative ? { source, target, class: kind, tentative } : entry), this.name);
      this.#lines.push(line);
      this.#names.push(this.name);
    } else if (this.entries[earlier].target !== target) {
      const where = `line ${this.#lines[earlier]}${this.#names[earlier] === this.name ? "" : ` of ${this.#names[earlier]}`}`;
      throw this.fault(line, `${source} is "${target}" here, but "${this.entries[earlier].target}" on ${where}`);
    }
  }
}
