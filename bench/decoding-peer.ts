// What the decoding benchmark needs of another engine.
import { secondsOf } from "./seconds-of.ts";

export type Work = "batched" | "single";

export interface Timing {
  readonly outputs: readonly string[];
  readonly seconds: number;
  /** The process's peak so far. */
  readonly megabytes: number;
}

export async function timeCalls(
  calls: readonly string[][],
  translate: (texts: string[]) => Promise<readonly string[]>,
): Promise<Timing> {
  const outputs: string[] = [];
  const seconds = await secondsOf(async () => {
    for (const texts of calls) outputs.push(...(await translate(texts)));
  });
  return { outputs, seconds, megabytes: process.resourceUsage().maxRSS / 1024 };
}

/** An engine with one choice of its settings. Each call is a list of sentences that it gets at once. */
export interface Contender {
  readonly name: string;
  time(calls: readonly string[][]): Promise<Timing>;
  /** Others to report beside it if it is the fastest. */
  readonly variants?: readonly Contender[];
}

export interface Peer {
  readonly beam: number;
  /** The fastest of each list counts. */
  readonly settings: Record<Work, readonly Contender[]>;
  close(): void | Promise<void>;
}
