// Lines that belong together, and so spell each name one way, taken through the pipeline a window at a time.
import { Readable } from "node:stream";
import type { Engine } from "../engines/engine.ts";
import { ServiceError } from "../engines/services/service.ts";
import { UsageError } from "../errors.ts";
import { mapInTurns } from "../io/map-in-turns.ts";
import { checkLineLength } from "../io/read-lines.ts";
import type { Span } from "../japanese/span.ts";
import type { Placement } from "../names/place.ts";
import { listNames } from "./assemble-line.ts";
import { finishedLines, fromMemory, UnfinishedError } from "./finished-lines.ts";
import { locateNames } from "./locate-names.ts";
import { NameFinder, type NameSources } from "./name-finder.ts";
import { type PreparedLine, prepareLine } from "./prepare-line.ts";
import { TrackRecord } from "./track-record.ts";
import { translateLines } from "./translate-lines.ts";
import type { LineNames, LinePair, LocatedLine, Translation } from "./translation.ts";

export interface TranslateOptions {
  readonly signal?: AbortSignal;
}

export interface TranslationDocument {
  /** Takes note of readings that the lines give, for the sake of mentions that are translated before them. */
  preview(texts: readonly string[]): void;
  translate(texts: readonly string[], options?: TranslateOptions): Promise<Translation[]>;
  /** The names that `translate` would place, without translating. */
  findNames(texts: readonly string[], options?: TranslateOptions): Promise<LineNames[]>;
  /** What those names became in given translations. `repair` and `check` are built on it. */
  locateNames(lines: readonly LinePair[], options?: TranslateOptions): Promise<LocatedLine[]>;
}

/** Characters in hand at a time: enough to fill batches, and few enough to keep their encoder states in little memory. */
const WINDOW = 12_000;
/** A service's lines are finished in small steps, one after another, since it may fail at any time. */
const SERVICE_WINDOW = 3000;

function* windows(texts: readonly string[], most: number): Generator<Span> {
  for (let start = 0, end = 0; start < texts.length; start = end) {
    for (let size = 0; end < texts.length && size < most; end++) size += texts[end].length + 1;
    yield { start, end };
  }
}

/** Without `sources`, no names are handled. */
export function createDocument(
  placement: Required<Placement> & { readonly engine: Engine },
  sources: NameSources | undefined,
): TranslationDocument {
  const finder = sources && new NameFinder(sources);
  const record = new TrackRecord();

  /** Results are added to `results` as they come. */
  async function run<Result>(
    texts: readonly string[],
    signal: AbortSignal | undefined,
    finish: (lines: PreparedLine[], window: Span) => Promise<Result[]>,
    results: Result[] = [],
  ): Promise<Result[]> {
    if (!Array.isArray(texts) || texts.some((text) => typeof text !== "string"))
      throw new UsageError("expected a string or an array of strings");
    for (const [index, text] of texts.entries()) checkLineLength(text, `text ${index + 1}`);
    finder?.preview(texts);
    const ofWindow = async (window: Span): Promise<Result[]> => {
      signal?.throwIfAborted();
      const own = texts.slice(window.start, window.end);
      return finish(
        await (finder?.find(own, signal) ?? mapInTurns(own, (text) => prepareLine(text, () => []))),
        window,
      );
    };
    if (placement.engine.recall)
      for (const window of windows(texts, SERVICE_WINDOW)) results.push(...(await ofWindow(window)));
    // The next window is under way while the last sentences of this one finish.
    else
      for await (const own of Readable.from(windows(texts, WINDOW)).map(ofWindow, { concurrency: 2 }))
        results.push(...own);
    signal?.throwIfAborted();
    return results;
  }

  function translate(texts: readonly string[], signal?: AbortSignal): Promise<Translation[]> {
    const earlier: Translation[] = [];
    const finish = (lines: PreparedLine[]): Promise<Translation[]> =>
      translateLines(lines, placement, signal).catch(async (error: unknown) => {
        if (!(error instanceof ServiceError)) throw error;
        const recalling = { ...placement, engine: fromMemory(placement.engine) };
        const finished = await finishedLines(lines, (own) => translateLines(own, recalling, signal));
        throw new UnfinishedError(error.message, [...earlier, ...finished]);
      });
    return run(texts, signal, finish, earlier);
  }

  async function locate(pairs: readonly LinePair[], signal?: AbortSignal): Promise<LocatedLine[]> {
    if (
      !Array.isArray(pairs) ||
      pairs.some((pair) => typeof pair?.source !== "string" || typeof pair.translation !== "string")
    )
      throw new UsageError("expected an array of objects with a source and a translation");
    const translations = pairs.map(({ translation }) => translation);
    for (const [index, text] of translations.entries()) checkLineLength(text, `translation ${index + 1}`);
    if (!sources) return pairs.map(({ source, translation }) => ({ source, translation, names: [] }));
    const models = { aligner: await placement.aligner(), table: sources.table };
    const located = await run(
      pairs.map(({ source }) => source),
      signal,
      (lines, { start, end }) => locateNames(lines, translations.slice(start, end), models, signal),
    );
    return record.weigh(located);
  }

  return {
    preview: (texts) => finder?.preview(texts),
    translate: (texts, { signal } = {}) => translate(texts, signal),
    findNames: (texts, { signal } = {}) => run(texts, signal, (lines) => mapInTurns(lines, listNames)),
    locateNames: (pairs, { signal } = {}) => locate(pairs, signal),
  };
}
