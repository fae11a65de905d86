// The record, in an output folder, of which files are finished: from what input, and with what settings.
import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { appendFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Input, settingFiles, type TextFlags } from "./input.ts";

/** One line for each file as it is finished: the format's version, a digest and the path. A later line wins. */
const RECORD = ".koyu-finished";
const FORMAT_VERSION = "1";

async function digest(settings: string, paths: readonly string[]): Promise<string> {
  const hash = createHash("sha256").update(settings);
  for (const path of paths) for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

export interface FinishedFile {
  readonly isFinished: boolean;
  record(): Promise<void>;
}

export async function readFinished(folder: string, flags: TextFlags): Promise<(input: Input) => Promise<FinishedFile>> {
  const { names, method, model, tagger, beam, precision, engine, engineUrl, format } = flags;
  const chosen = [names, method, model, tagger, beam, precision, engine, engineUrl, format];
  const settings = await digest(JSON.stringify(chosen), settingFiles(flags));
  const path = join(folder, RECORD);
  const lines = (existsSync(path) ? await readFile(path, "utf8") : "").split("\n");
  const recorded = new Map(lines.map((line) => [line.split("\t")[2], line]));
  return async ({ path: input, relative }) => {
    const key = JSON.stringify(relative);
    const line = [FORMAT_VERSION, await digest(settings, [input]), key].join("\t");
    return {
      isFinished: recorded.get(key) === line && existsSync(join(folder, relative)),
      record: () => appendFile(path, `${line}\n`),
    };
  };
}
