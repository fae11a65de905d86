// Takes chunks from the queue of its own model, and publishes what its engine makes of them.
import { type Job, Worker } from "bullmq";
import { causeOf } from "../../errors.ts";
import type { Engine } from "../engine.ts";
import { connect } from "./connect.ts";
import {
  type Chunk,
  chunkKey,
  PREFIX,
  PRESENCE_MS,
  presenceKey,
  RENEWAL_MS,
  type Reply,
  replyChannel,
  type Tasks,
  type Work,
} from "./protocol.ts";

export interface QueueWorkerOptions {
  readonly url: string;
  /** From `modelIdentity`. */
  readonly model: string;
  /** Chunks in hand at a time. */
  readonly concurrency: number;
  /** Hears of trouble with Redis, which the worker outlasts. */
  readonly warn: (message: string) => void;
}

/** The chunks of a worker that has been silent this long go to others. */
const LOCK_MS = 5000;
/** A chunk that this many workers have died over is given up, before it takes the rest. */
const MOST_DEATHS = 5;

async function perform({ translate, tagger }: Engine, work: Work): Promise<Tasks[keyof Tasks]["result"][]> {
  if (work.task === "translate") return translate(work.items);
  if (!tagger) throw new Error("it has no tagger");
  const taggings = await tagger.tag(
    work.items.map(({ text, features }) => ({ text, features: Uint16Array.from(features) })),
  );
  return taggings.map(({ entities, inName }) => ({ entities, inName: [...inName] }));
}

/** Closing it finishes the chunks in hand. The engine stays open. */
export async function startQueueWorker(
  engine: Engine,
  { url, model, concurrency, warn }: QueueWorkerOptions,
): Promise<{ close(): Promise<void> }> {
  const redis = await connect(url);

  async function answer({ id: jobId = "", stalledCounter }: Job): Promise<void> {
    const json = await redis.get(chunkKey(jobId));
    if (json === null) return;
    const chunk: Chunk = JSON.parse(json);
    let reply: Reply;
    try {
      if (stalledCounter >= MOST_DEATHS) throw new Error(`${MOST_DEATHS} workers stopped while they held one chunk`);
      reply = { jobId, results: await perform(engine, chunk) };
    } catch (error) {
      reply = { jobId, error: causeOf(error) };
    }
    await redis.publish(replyChannel(chunk.coordinator), JSON.stringify(reply));
  }

  let warned = false;
  redis.on("ready", () => {
    warned = false;
  });
  function warnOnce(error: unknown): void {
    if (!warned) warn(`Redis: ${causeOf(error)}`);
    warned = true;
  }
  const worker = new Worker(model, answer, {
    connection: redis,
    prefix: PREFIX,
    concurrency,
    lockDuration: LOCK_MS,
    stalledInterval: RENEWAL_MS,
    maxStalledCount: MOST_DEATHS,
    runRetryDelay: RENEWAL_MS,
  }).on("error", warnOnce);

  function announce(): void {
    if (redis.status !== "ready") return;
    for (const key of [presenceKey(model), presenceKey()]) redis.set(key, model, "PX", PRESENCE_MS).catch(warnOnce);
  }
  announce();
  const timer = setInterval(announce, RENEWAL_MS);

  return {
    async close() {
      clearInterval(timer);
      // Without Redis, no chunk can be handed in.
      await worker.close(redis.status !== "ready");
      redis.disconnect();
    },
  };
}
