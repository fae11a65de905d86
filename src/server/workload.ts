// Admits translation work while there is room, and cancels it when its client leaves.
import type { FastifyReply } from "fastify";
import { Refusal } from "./refusal.ts";

/** Even an empty request holds a connection and some memory. */
const LEAST_WEIGHT = 500;
/** The pipeline holds about this much of a long text at a time, so a longer one takes no more room. */
const MOST_WEIGHT = 25_000;

export const lengthOf = (texts: readonly string[]): number => texts.reduce((sum, text) => sum + text.length, 0);

export class Workload {
  /** Characters translated since the start. */
  done = 0;
  /** Characters in hand. */
  held = 0;
  readonly #room: number;

  constructor(room: number) {
    this.#room = room;
  }

  /** `size` is in characters. For a file it is only a guess at them, and `charactersOf` gives their count. */
  async run<T>(
    reply: FastifyReply,
    size: number,
    work: (signal: AbortSignal) => Promise<T>,
    charactersOf: (result: T) => number = () => size,
  ): Promise<T> {
    const weight = Math.min(Math.max(size, LEAST_WEIGHT), MOST_WEIGHT);
    if (this.held > 0 && this.held + weight > this.#room)
      throw new Refusal(429, "the queue is full: try again shortly");
    const client = new AbortController();
    const leave = (): void => client.abort(new Refusal(499, "the client has left"));
    if (reply.raw.destroyed) leave();
    reply.raw.once("close", leave);
    this.held += weight;
    try {
      const result = await work(client.signal);
      this.done += charactersOf(result);
      return result;
    } finally {
      this.held -= weight;
      reply.raw.off("close", leave);
    }
  }
}
