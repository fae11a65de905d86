// Opens the SQLite file that holds the glossaries.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { causeOf, InputError } from "../../errors.ts";

const VERSION = 1;

const SCHEMA = `
  CREATE TABLE glossaries (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    created TEXT NOT NULL,
    entry_count INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE TABLE entries (
    position INTEGER PRIMARY KEY,
    glossary INTEGER NOT NULL REFERENCES glossaries ON DELETE CASCADE,
    source TEXT NOT NULL,
    target TEXT NOT NULL,
    class TEXT,
    UNIQUE (glossary, source)
  ) STRICT;
  CREATE INDEX entries_in_order ON entries (glossary);
  PRAGMA user_version = ${VERSION};
`;

export function openDatabase(folder: string): Database.Database {
  const path = join(folder, "glossaries.sqlite");
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const database = new Database(path);
    // FULL puts a commit on the disk before it is acknowledged, and secure_delete overwrites what is deleted.
    database.exec(
      "PRAGMA busy_timeout = 5000; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON",
    );
    database
      .transaction(() => {
        const { user_version: version } = database.prepare("PRAGMA user_version").get() as { user_version: number };
        if (version > VERSION) throw new Error(`its schema is version ${version}, which needs a newer koyu`);
        if (version === 0) database.exec(SCHEMA);
      })
      .immediate();
    return database;
  } catch (error) {
    throw new InputError(`${path}: ${causeOf(error)}`);
  }
}
