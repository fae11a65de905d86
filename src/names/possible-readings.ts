// Whether an English word could be how a name is read, even if koyu would read it another way.
import { hepburn } from "../japanese/hepburn.ts";
import { styleKey } from "../japanese/romanization-key.ts";
import { isKanji } from "../japanese/script.ts";
import type { NameTable } from "./name-table.ts";
import { spell } from "./spelling.ts";

const UNVOICED: Readonly<Record<string, string>> = { g: "k", z: "s", d: "t", b: "h", p: "h" };

/** Hides what changes where two readings join: Yama-saki and Yama-zaki, Gaku-ko and Gak-ko. */
const joinKey = (spelling: string): string =>
  styleKey(spelling)
    .replace(/[gzdbp]/g, (voiced) => UNVOICED[voiced])
    .replace(/(.)\1+/g, "$1");

function readingsFrom(table: NameTable, surface: string, start: number): { end: number; reading: string }[] {
  const listed = table.prefixes(surface, start).flatMap(({ end, entries }) => {
    const part = surface.slice(start, end);
    return entries.flatMap((entry) =>
      spell(part, entry)
        .split(" ")
        .map((reading) => ({ end, reading }))
        .concat({ end, reading: spell(part, entry) }),
    );
  });
  const own = isKanji(surface[start]) ? [] : [{ end: start + 1, reading: hepburn(surface[start]) }];
  // A reading may lose its last syllable, and an unwritten の may follow it.
  return [...listed, ...own].flatMap(({ end, reading }) =>
    [reading, reading.replace(/(?<=..)(?:k[iu]|tsu|chi)$/, ""), `${reading}no`].map((form) => ({ end, reading: form })),
  );
}

/** The spans of `surface` that `word` is a reading of, by the table's readings of its parts. */
export function readsAs(table: NameTable, surface: string, word: string): { start: number; end: number }[] {
  const wanted = joinKey(word);
  const readings = Array.from({ length: surface.length }, (_, start) => readingsFrom(table, surface, start));
  const spans: { start: number; end: number }[] = [];
  for (let start = 0; start < surface.length; start++) {
    const reached = Array.from({ length: surface.length + 1 }, () => new Map<string, string>());
    reached[start].set("", "");
    for (let at = start; at < surface.length; at++) {
      for (const before of reached[at].values()) {
        const repeated = surface[at] === "々" ? readings[at - 1]?.map((last) => ({ ...last, end: at + 1 })) : undefined;
        for (const { end, reading } of repeated ?? readings[at]) {
          const key = joinKey(before + reading);
          if (wanted.startsWith(key)) reached[end].set(key, before + reading);
        }
      }
      if (reached[at + 1].has(wanted)) spans.push({ start, end: at + 1 });
    }
  }
  return spans;
}
