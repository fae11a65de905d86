// Lines that belong together, and so spell each name one way, taken through the pipeline a window at a time.
import { Readable } from "node:stream";
import { UsageError } from "../errors.ts";
import { mapInTurns } from "../io/map-in-turns.ts";
import { checkLineLength } from "../io/read-lines.ts";
import { type Placed, type Placement, translateSentences } from "../names/place.ts";
import { assembleLine, listNames } from "./assemble-line.ts";
import { NameFinder, type NameSources } from "./name-finder.ts";
import { type PreparedLine, prepareLine } from "./prepare-line.ts";
import type { LineNames, Translation } from "./translation.ts";

export interface TranslateOptions {
  readonly signal?: AbortSignal;
}

export interface TranslationDocument {
  /** Takes note of readings that the lines give, for the sake of mentions that are translated before them. */
  preview(texts: readonly string[]): void;
  translate(texts: readonly string[], options?: TranslateOptions): Promise<Translation[]>;
  /** The names that `translate` would place, without translating. */
  findNames(texts: readonly string[], options?: TranslateOptions): Promise<LineNames[]>;
}

/** Characters in hand at a time: enough to fill batches, and few enough to keep their encoder states in little memory. */
const WINDOW = 12_000;

function* windows(texts: readonly string[]): Generator<readonly string[]> {
  for (let start = 0, end = 0; start < texts.length; start = end) {
    for (let size = 0; end < texts.length && size < WINDOW; end++) size += texts[end].length + 1;
    yield texts.slice(start, end);
  }
}

/** Without `sources`, no names are handled. `track` sees all work that the document starts. */
export function createDocument(
  placement: Placement,
  sources: NameSources | undefined,
  track: <T>(work: () => Promise<T>) => Promise<T>,
): TranslationDocument {
  const finder = sources && new NameFinder(sources);

  async function run<Result>(
    texts: readonly string[],
    signal: AbortSignal | undefined,
    finish: (lines: PreparedLine[]) => Promise<Result[]>,
  ): Promise<Result[]> {
    if (!Array.isArray(texts) || texts.some((text) => typeof text !== "string"))
      throw new UsageError("expected a string or an array of strings");
    for (const [index, text] of texts.entries()) checkLineLength(text, `text ${index + 1}`);
    finder?.preview(texts);
    const ofWindow = async (window: readonly string[]): Promise<Result[]> => {
      signal?.throwIfAborted();
      return finish(await (finder?.find(window, signal) ?? mapInTurns(window, (text) => prepareLine(text, () => []))));
    };
    // The next window is under way while the last sentences of this one finish.
    const results: Result[][] = await Readable.from(windows(texts)).map(ofWindow, { concurrency: 2 }).toArray();
    signal?.throwIfAborted();
    return results.flat();
  }

  async function translateLines(lines: readonly PreparedLine[], signal?: AbortSignal): Promise<Translation[]> {
    const sentences = lines.flatMap(({ parts }) => parts.filter(({ role }) => role === "translated"));
    const placed = (await translateSentences(sentences, placement, signal)).values();
    return mapInTurns(lines, (line) => assembleLine(line, () => placed.next().value as Placed));
  }

  return {
    preview: (texts) => finder?.preview(texts),
    translate: (texts, { signal } = {}) => track(() => run(texts, signal, (lines) => translateLines(lines, signal))),
    findNames: (texts, { signal } = {}) => track(() => run(texts, signal, (lines) => mapInTurns(lines, listNames))),
  };
}
