// Glossaries in JSON: a map from terms to translations, or a list of pairs or of objects, at any depth.
import { printParseErrorCode, visit } from "jsonc-parser";
import { InputError } from "../errors.ts";
import { checkDepth } from "../io/limits.ts";
import { eachInTurns } from "../io/map-in-turns.ts";
import type { Source } from "../io/read-text.ts";
import { hasJapanese } from "../japanese/script.ts";
import { findHeaders } from "./columns.ts";
import type { EntryList } from "./entry-list.ts";

/** The plain values of one object or array. An array has no keys. */
interface Group {
  /** The key that it stands under. */
  readonly under: string;
  readonly keys: string[];
  readonly values: string[];
  readonly lines: number[];
}

/** Unlike `JSON.parse`, this gives line numbers, and both values of a key that is repeated. */
function groupsIn({ text, name }: Source): Group[] {
  const [groups, opened]: Group[][] = [[], []];
  let [key, hasKey] = ["", false];
  function begin(_offset: number, _length: number, line: number): void {
    checkDepth(opened.push({ under: key, keys: [], values: [], lines: [] }), () => `${name}:${line + 1}`);
    [key, hasKey] = ["", false];
  }
  function end(): void {
    const group = opened.pop();
    if (group?.values.length) groups.push(group);
    key = "";
  }
  // JSON Lines become one array, with every line where it was.
  const isLines = /^\s*[{[].*[}\]] *\n\s*[{[]/.test(text);
  visit(
    isLines ? `[${text.replace(/(?<=[}\]]) *\n/g, ",\n")}]` : text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(property) {
        key = property;
      },
      onSeparator(sign) {
        hasKey = sign === ":";
      },
      onLiteralValue(value: unknown, _offset, _length, line) {
        const group = opened.at(-1);
        if (hasKey) group?.keys.push(key);
        group?.values.push(String(value ?? "").trim());
        group?.lines.push(line + 1);
      },
      onError(code, _offset, _length, line) {
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase();
        throw new InputError(`${name}:${line + 1}: not valid JSON: ${cause}`);
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return groups;
}

export async function addJson(list: EntryList, source: Source): Promise<void> {
  const headersOf = new Map<string, number[]>();
  const groups = groupsIn(source);
  // Among pairs, ["NHK", "NHK"] is one too, unless it heads them. Elsewhere it is some other list.
  const isListOfPairs =
    groups.every(({ keys, under, values }) => keys.length === 0 && under === "" && values.length <= 3) &&
    groups.some(({ values: [first, second = ""] }) => hasJapanese(first) !== hasJapanese(second));
  await eachInTurns(groups, ({ under, keys, values, lines }) => {
    // A map of terms has many keys, and a record few.
    const names = keys.length > 20 ? "" : keys.join("\n");
    if (!headersOf.has(names)) headersOf.set(names, findHeaders(names.split("\n")));
    const [term, target, kind] = headersOf.get(names) as number[];
    function addMap(): void {
      for (const [at, key] of keys.entries()) list.add(lines[at], key.trim(), values[at]);
    }
    // {"日本語": "Japanese", "英語": "English"} only looks like a record.
    const isMap = keys.length > 0 && keys.every(hasJapanese) && !values.some(hasJapanese) && groups.length === 1;
    if (keys.length === 0) {
      const [first, second = "", third] = values;
      const isPair =
        hasJapanese(first) !== hasJapanese(second) ||
        (isListOfPairs && values.length > 1 && findHeaders(values)[1] < 0);
      if (hasJapanese(under) || !isPair) return;
      const isReversed = hasJapanese(second) && !hasJapanese(first);
      list.add(lines[0], isReversed ? second : first, isReversed ? first : second, third);
    } else if (isMap) addMap();
    else if (term >= 0 && (target >= 0 || hasJapanese(values[term])))
      list.add(lines[term], values[term], values[target] ?? "", values[kind]);
    else if (target >= 0 && hasJapanese(under)) list.add(lines[target], under.trim(), values[target], values[kind]);
    else if (keys.some(hasJapanese)) addMap();
  });
  if (groups.length > 0 && list.entries.length === 0)
    throw new InputError(
      `${source.name}: found no terms: expected {"犬山市": "Inuyama City"}, or objects with "ja" and "en"`,
    );
}
