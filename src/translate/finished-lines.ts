// What is left of a translation when its service fails midway.
import type { Engine } from "../engines/engine.ts";
import { ServiceError } from "../engines/services/service.ts";
import type { Translation } from "./translation.ts";

/** A service's failure, with the translations of the texts before the first that it left unfinished. */
export class UnfinishedError extends ServiceError {
  override name = "UnfinishedError";
  readonly finished: readonly Translation[];

  constructor(message: string, finished: readonly Translation[]) {
    super(message);
    this.finished = finished;
  }
}

/** The same engine, but it sends nothing: it fails on whatever it has not been answered yet. */
export function fromMemory(engine: Engine): Engine {
  return {
    ...engine,
    async translate(requests) {
      const answers = requests.flatMap((request) => engine.recall?.(request) ?? []);
      if (answers.length < requests.length) throw new ServiceError("not answered");
      return answers;
    },
  };
}

/** The translations of as many of `lines` as go through, from the first on. */
export async function finishedLines<Line>(
  lines: readonly Line[],
  translate: (lines: readonly Line[]) => Promise<Translation[]>,
): Promise<Translation[]> {
  const finished: Translation[] = [];
  try {
    for (const line of lines) finished.push(...(await translate([line])));
  } catch (error) {
    if (!(error instanceof ServiceError)) throw error;
  }
  return finished;
}
