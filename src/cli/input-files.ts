// The files that a command is given, with each folder replaced by the documents in it.
import { readdir, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { type Format, formatOf } from "../documents/formats.ts";
import { causeOf, InputError } from "../errors.ts";

export interface InputFile {
  /** "-" is standard input. */
  readonly path: string;
  /** Where its translation goes in an output folder. */
  readonly relative: string;
  readonly format: Format;
  /** A pipe can be read only once. */
  readonly isRereadable: boolean;
  readonly isFromFolder?: boolean;
}

/** Hidden files, and the lock files of Office. */
const UNLISTED = /^(?:\.|~\$)/;

const collator = (): Intl.Collator => new Intl.Collator("en", { numeric: true });

/** In the order that people number them: 2 before 10. */
async function* documentsIn(folder: string, under: string, leftOut: ReadonlySet<string>): AsyncGenerator<string> {
  const { compare } = collator();
  const entries = await readdir(join(folder, under), { withFileTypes: true });
  for (const entry of entries.sort((a, b) => compare(a.name, b.name))) {
    const relative = join(under, entry.name);
    if (UNLISTED.test(entry.name) || leftOut.has(resolve(folder, relative))) continue;
    if (entry.isDirectory()) yield* documentsIn(folder, relative, leftOut);
    else if (formatOf(entry.name) && (entry.isFile() || entry.isSymbolicLink())) yield relative;
  }
}

/** `leftOut` are paths that are no input even if they lie in a folder, such as a glossary. `format` overrides extensions. */
export async function listInputs(
  paths: readonly string[],
  format: Format | undefined,
  leftOut: readonly (string | undefined)[],
): Promise<InputFile[]> {
  const skipped = new Set(leftOut.flatMap((path) => (path === undefined ? [] : resolve(path))));
  const inputs: InputFile[] = [];
  const add = (path: string, relative: string, isRereadable: boolean, isFromFolder = false): number =>
    inputs.push({ path, relative, format: format ?? formatOf(path) ?? "txt", isRereadable, isFromFolder });
  for (const path of paths.length > 0 ? paths : ["-"]) {
    const before = inputs.length;
    try {
      const found = path === "-" ? undefined : await stat(path);
      if (!found?.isDirectory()) add(path, basename(path), found?.isFile() ?? false);
      else for await (const relative of documentsIn(path, "", skipped)) add(join(path, relative), relative, true, true);
    } catch (error) {
      throw new InputError(`${path}: ${causeOf(error)}`);
    }
    if (inputs.length === before)
      throw new InputError(`${path}: the folder holds no document in a format that koyu reads`);
  }
  return inputs;
}
