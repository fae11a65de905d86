// ENAMDICT, the EDRDG's dictionary of names: 犬山 [いぬやま] /(p,s) Inuyama/
import { eachInTurns } from "../io/map-in-turns.ts";
import type { Source } from "../io/read-text.ts";
import type { EntryList } from "./entry-list.ts";
import { LONGEST_TERM, termKey } from "./glossary.ts";
import { TermMap } from "./term-map.ts";

const ENTRY = /^(\S+) (?:\[[^\]]*\] )?\/([^/]*)\//;
const TAGS = /\(([a-z]{1,5}(?:,[a-z]{1,5})*)\)/;

// biome-ignore format: a table
const CLASSES: Readonly<Record<string, string>> = {
  s: "surname", g: "given", f: "given", m: "given", h: "person", p: "place", st: "station", c: "organization",
  o: "organization", pr: "product", ch: "character",
};

/** A longer list is the dictionary itself, in which い and 私 are names too, and not names that someone chose. */
const MOST_CHOSEN = 10_000;

export const isEnamdict = (text: string): boolean =>
  text
    .slice(0, 2000)
    .split("\n", 5)
    .some((line) => ENTRY.test(line) && line.trimEnd().endsWith("/"));

/** It lists every reading of a name and does not rank them, so a name with several is left to koyu's own table. */
export async function addEnamdict(list: EntryList, { text }: Source): Promise<void> {
  const names = new TermMap<{ line: number; source: string; target: string; kind?: string; hasOthers?: boolean }>();
  let line = 0;
  await eachInTurns(text.split("\n"), (row) => {
    line++;
    // The first line is the file's own title.
    if (!row.trim() || /^(?:#|\s*？？？)/.test(row)) return;
    const [, source, gloss] = ENTRY.exec(row.trim()) ?? [];
    if (!source) throw list.fault(line, "expected an ENAMDICT entry such as 犬山 [いぬやま] /(p) Inuyama/");
    // What follows in brackets is a remark, such as a person's dates.
    const target = gloss
      .replace(/\((?:[^()]|\([^()]*\))*\)/g, "")
      .replace(/ {2,}/g, " ")
      .trim();
    const tags = TAGS.exec(gloss)?.[1] ?? "";
    const term = termKey(source);
    if (!target || term.length > LONGEST_TERM) return;
    const known = names.get(term);
    if (!known) names.set(term, { line, source, target, kind: CLASSES[tags] });
    else if (known.target !== target) known.hasOthers = true;
  });
  const isWhole = names.values.length > MOST_CHOSEN;
  await eachInTurns(
    names.values,
    (name) => name.hasOthers || list.add(name.line, name.source, name.target, name.kind, isWhole),
  );
}
