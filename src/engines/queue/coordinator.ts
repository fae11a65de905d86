// Hands chunks to workers, and keeps each one until it is answered. So Redis may lose anything, at any time.
import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { causeOf, ModelError } from "../../errors.ts";
import { connect } from "./connect.ts";
import { CHUNK_MS, type Chunk, chunkKey, PREFIX, RENEWAL_MS, type Reply, replyChannel, type Work } from "./protocol.ts";
import { QueueError } from "./queue-error.ts";
import { WorkerWatch } from "./worker-watch.ts";

interface Pending {
  readonly json: string;
  readonly priority: number;
  readonly resolve: (results: unknown[]) => void;
  readonly reject: (error: unknown) => void;
}

export class Coordinator {
  readonly #id = randomUUID();
  readonly #pending = new Map<string, Pending>();
  readonly #redis: Redis;
  readonly #replies: Redis;
  readonly #queue: Queue;
  readonly #watch: WorkerWatch;
  readonly #timer = setInterval(() => this.#renew(), RENEWAL_MS);
  #renewing = false;

  static async open(url: string, model: string, patience?: number): Promise<Coordinator> {
    const coordinator = new Coordinator(await connect(url), model, patience);
    try {
      await Promise.all([
        coordinator.#queue.waitUntilReady(),
        coordinator.#replies.subscribe(replyChannel(coordinator.#id)),
      ]);
      return coordinator;
    } catch (error) {
      await coordinator.close();
      throw new QueueError(`Redis: ${causeOf(error)}`);
    }
  }

  private constructor(redis: Redis, model: string, patience?: number) {
    this.#redis = redis;
    this.#watch = new WorkerWatch(redis, model, patience);
    // The watch reports an outage that lasts.
    const ignore = (): void => {};
    this.#queue = new Queue(model, { connection: redis, prefix: PREFIX, streams: { events: { maxLen: 100 } } }).on(
      "error",
      ignore,
    );
    this.#replies = redis.duplicate().on("error", ignore);
    this.#replies.on("message", (_, json) => {
      const reply: Reply = JSON.parse(json);
      const pending = this.#pending.get(reply.jobId);
      if ("error" in reply) pending?.reject(new ModelError(`a worker failed: ${reply.error}`));
      else pending?.resolve(reply.results);
    });
  }

  /** A lower `priority`, from 1, goes first. */
  async run(work: Work, priority: number, signal: AbortSignal): Promise<unknown[]> {
    signal.throwIfAborted();
    const jobId = randomUUID();
    const json = JSON.stringify({ ...work, coordinator: this.#id } satisfies Chunk);
    if (this.#pending.size === 0) this.#watch.start();
    try {
      return await new Promise((resolve, reject) => {
        const pending = { json, priority, resolve, reject };
        this.#pending.set(jobId, pending);
        signal.addEventListener("abort", () => reject(signal.reason));
        void this.#offer(jobId, pending);
      });
    } finally {
      this.#pending.delete(jobId);
      // A worker skips a job whose text is gone. If this fails, the text expires.
      this.#redis.del(chunkKey(jobId)).catch(() => {});
    }
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    // Once this is answered, so are the deletions before it.
    await Promise.race([this.#redis.ping().catch(() => {}), setTimeout(RENEWAL_MS, undefined, { ref: false })]);
    this.#replies.disconnect();
    this.#redis.disconnect();
    await this.#queue.close();
  }

  /** It changes nothing but the expiry while Redis has the job, and queues it again if the job or its reply was lost. */
  async #offer(jobId: string, { json, priority, reject }: Pending): Promise<void> {
    if (this.#redis.status !== "ready") return;
    try {
      const isHeld = await this.#redis.pexpire(chunkKey(jobId), CHUNK_MS);
      if (!this.#pending.has(jobId)) return;
      if (!isHeld) await this.#redis.set(chunkKey(jobId), json, "PX", CHUNK_MS);
      await this.#queue.add("chunk", {}, { jobId, priority, removeOnComplete: true, removeOnFail: true });
    } catch (error) {
      // A server that is loading its data, or has just stepped down, will take the next offer.
      if (/^(?:OOM|NOPERM|MISCONF)/.test(causeOf(error))) reject(new QueueError(`Redis: ${causeOf(error)}`));
    }
  }

  async #renew(): Promise<void> {
    if (this.#pending.size === 0) return;
    const fault = this.#watch.fault();
    if (fault) for (const { reject } of this.#pending.values()) reject(fault);
    if (fault || this.#renewing) return;
    this.#renewing = true;
    await Promise.all([this.#watch.look(), ...Array.from(this.#pending, (entry) => this.#offer(...entry))]);
    this.#renewing = false;
  }
}
