// Folders of clips, each with an index.csv in the layout of the spoken-to-signed project.
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { causeOf, InputError } from "../../errors.ts";
import { normalizeGloss } from "../../io/gloss-notation.ts";
import { letterKey } from "../fingerspelling.ts";
import { SignIndex } from "../sign-index.ts";
import { readTableRows } from "../table-rows.ts";
import { decodePose, type Pose } from "./pose-file.ts";

export interface Clip {
  readonly gloss: string;
  readonly path: string;
  /** In milliseconds. An end of 0 is the file's end. */
  readonly start: number;
  readonly end: number;
}

export interface Lexicon {
  /** By gloss, and failing that by word. */
  readonly signs: SignIndex<Clip>;
  /** By `letterKey`. */
  readonly letters: ReadonlyMap<string, Clip>;
}

interface Entry extends Clip {
  readonly word: string;
  readonly priority: number;
}

async function readIndex(folder: string): Promise<Entry[]> {
  const index = join(folder, "index.csv");
  const rows = await readTableRows(index);
  const headerAt = rows.findIndex(({ cells }) => cells.some((cell) => cell.toLowerCase() === "path"));
  const header = rows[headerAt]?.cells.map((cell) => cell.toLowerCase().replace(/^(gloss|word)(?:e?s)?$/, "$1")) ?? [];
  if (!header.includes("gloss") && !header.includes("word"))
    throw new InputError(`${index}: needs a header with path, and glosses or words`);
  const entries = rows.slice(headerAt + 1).map(({ line, cells }) => {
    const [path, gloss, word] = ["path", "gloss", "word"].map((column) => cells[header.indexOf(column)] ?? "");
    if (!path || !(gloss || word)) throw new InputError(`${index}:${line}: needs a path, and a gloss or a word`);
    const [start, end, priority] = ["start", "end", "priority"].map((column) => {
      const cell = cells[header.indexOf(column)] ?? "";
      const number = Number(cell.normalize("NFKC"));
      if (!Number.isFinite(number) || (number < 0 && column !== "priority"))
        throw new InputError(`${index}:${line}: ${column} must be a plain number, not ${cell}`);
      return number;
    });
    return {
      path: resolve(folder, path.replaceAll("\\", "/")),
      gloss: normalizeGloss(gloss || word),
      word,
      start,
      end,
      priority,
    };
  });
  if (entries.length === 0) throw new InputError(`${index}: lists no clips`);
  return entries.sort((a, b) => a.priority - b.priority);
}

/** Of two clips for one gloss, the later folder's wins, and within a folder the one with the lower priority number. */
export async function readLexicon(...folders: string[]): Promise<Lexicon> {
  const entries = (await Promise.all(folders.toReversed().map(readIndex))).flat();
  const keyed = (["gloss", "word"] as const).flatMap((column) =>
    entries.map((entry) => [entry[column], entry] as const),
  );
  const letters = keyed.map(([key, clip]) => [letterKey(key), clip] as const).filter(([key]) => key.length === 1);
  // Where a lexicon has both, N is the nod and n the letter.
  const isCapital = ([, { gloss }]: (typeof letters)[number]): number => Number(/^[A-Z]$/.test(gloss));
  return {
    signs: new SignIndex(keyed),
    letters: new Map(letters.sort((a, b) => isCapital(a) - isCapital(b)).reverse()),
  };
}

export async function readClip({ path, start, end }: Clip): Promise<Pose> {
  try {
    const pose = decodePose(await readFile(path));
    const frames = pose.frames.slice(
      Math.floor((start * pose.fps) / 1000),
      end > 0 ? Math.ceil((end * pose.fps) / 1000) : undefined,
    );
    if (frames.length === 0) throw new Error(`has no frames from ${start} to ${end} ms`);
    return { ...pose, frames };
  } catch (error) {
    throw new InputError(`${path}: ${causeOf(error)}`);
  }
}
