// What the decoding benchmark needs of another engine.

export type Work = "batched" | "single";

export interface Timing {
  readonly outputs: readonly string[];
  readonly seconds: number;
  /** The process's peak so far. */
  readonly megabytes: number;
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
