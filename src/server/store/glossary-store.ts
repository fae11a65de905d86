// The server's glossaries. Each change is one transaction, which is on the disk when the call returns.
import { randomUUID } from "node:crypto";
import type Database from "libsql";
import { LRUCache } from "lru-cache";
import { LimitError } from "../../errors.ts";
import { type GlossaryEntry, MOST_ENTRIES } from "../../glossary/glossary.ts";
import { Refusal } from "../refusal.ts";
import { checkEntry } from "./check-entry.ts";
import { openDatabase } from "./database.ts";

export interface StoredGlossary {
  readonly id: string;
  readonly name: string;
  /** ISO 8601, with fractions of a second. */
  readonly created: string;
  readonly entryCount: number;
}

interface Row extends StoredGlossary {
  readonly number: number;
  readonly revision: number;
}

export interface GlossaryChange {
  readonly name?: string;
  /** Empties the glossary first. */
  readonly clear?: boolean;
  readonly remove?: string;
  /** An entry with no class keeps the one that its term had. An empty class takes that off. */
  readonly set?: readonly GlossaryEntry[];
}

const GLOSSARIES = "SELECT number, id, name, created, entry_count AS entryCount, revision FROM glossaries";
// Entries cross into SQLite and back as JSON, since a call for each would take several times as long.
const SET_ENTRIES = `
  REPLACE INTO entries (glossary, source, target, class)
  SELECT :number, value ->> 0, value ->> 1,
    nullif(coalesce(value ->> 2, (SELECT class FROM entries WHERE glossary = :number AND source = value ->> 0)), '')
  FROM json_each(:entries)`;
const GET_ENTRIES = `
  SELECT json_group_array(json_array(source, target, class)) AS json
  FROM (SELECT * FROM entries WHERE glossary = :number ORDER BY position)`;
const COUNT_ENTRIES = `
  UPDATE glossaries SET revision = revision + 1, entry_count = (SELECT count(*) FROM entries WHERE glossary = :number)
  WHERE number = :number`;

export class GlossaryStore {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  /** The translator indexes an array once, so an unchanged glossary must give the same one. */
  readonly #loaded = new LRUCache<string, { revisions: string; entries: readonly GlossaryEntry[] }>({
    max: 256,
    maxSize: 2 * MOST_ENTRIES,
    sizeCalculation: ({ entries }) => entries.length + 1,
  });

  constructor(folder: string) {
    this.#database = openDatabase(folder);
  }

  list(): StoredGlossary[] {
    return this.#sql(`${GLOSSARIES} ORDER BY number`).all() as Row[];
  }

  get(id: string): StoredGlossary {
    return this.#row(id);
  }

  /** The entries of all the glossaries, in the order that they were set. */
  entries(...ids: readonly string[]): readonly GlossaryEntry[] {
    const rows = ids.map((id) => this.#row(id));
    const revisions = rows.map(({ revision }) => revision).join();
    const loaded = this.#loaded.get(ids.join());
    if (loaded?.revisions === revisions) return loaded.entries;
    const entries = rows.flatMap(({ number }) => {
      const { json } = this.#sql(GET_ENTRIES).get({ number }) as { json: string };
      const cells: [string, string, string | null][] = JSON.parse(json);
      return cells.map(([source, target, kind]) => (kind ? { source, target, class: kind } : { source, target }));
    });
    this.#loaded.set(ids.join(), { revisions, entries });
    return entries;
  }

  create(name: string, entries: readonly GlossaryEntry[]): StoredGlossary {
    return this.#write(() => {
      const glossary = { id: randomUUID(), name, created: new Date().toISOString() };
      this.#sql("INSERT INTO glossaries (id, name, created) VALUES (:id, :name, :created)").run(glossary);
      return this.#apply(glossary.id, { set: entries });
    });
  }

  change(id: string, change: GlossaryChange): StoredGlossary {
    return this.#write(() => this.#apply(id, change));
  }

  delete(id: string): void {
    this.#sql("DELETE FROM glossaries WHERE number = :number").run({ number: this.#row(id).number });
    for (const ids of [...this.#loaded.keys()]) if (ids.includes(id)) this.#loaded.delete(ids);
  }

  close(): void {
    this.#database.close();
  }

  #apply(id: string, { name, clear, remove, set = [] }: GlossaryChange): StoredGlossary {
    const { number } = this.#row(id);
    for (const [index, entry] of set.entries()) checkEntry(entry, index + 1);
    if (name !== undefined)
      this.#sql("UPDATE glossaries SET name = :name WHERE number = :number").run({ name, number });
    if (clear) this.#sql("DELETE FROM entries WHERE glossary = :number").run({ number });
    if (remove !== undefined)
      this.#sql("DELETE FROM entries WHERE glossary = :number AND source = :remove").run({ number, remove });
    const entries = JSON.stringify(set.map(({ source, target, class: kind }) => [source, target, kind]));
    this.#sql(SET_ENTRIES).run({ number, entries });
    this.#sql(COUNT_ENTRIES).run({ number });
    const changed = this.#row(id);
    if (changed.entryCount > MOST_ENTRIES)
      throw new LimitError(`a glossary holds at most ${MOST_ENTRIES.toLocaleString("en")} entries`);
    return changed;
  }

  #row(id: string): Row {
    const row = this.#sql(`${GLOSSARIES} WHERE id = :id`).get({ id }) as Row | undefined;
    if (!row) throw new Refusal(404, "glossary not found");
    return row;
  }

  #write<T>(work: () => T): T {
    return this.#database.transaction(work).immediate();
  }

  #sql(text: string): Database.Statement {
    const statement = this.#statements.get(text) ?? this.#database.prepare(text);
    this.#statements.set(text, statement);
    return statement;
  }
}
