// Tells a coordinator when waiting has become pointless, and why.
import type { Redis } from "ioredis";
import { presenceKey } from "./protocol.ts";
import { QueueError } from "./queue-error.ts";

/** Long enough for Redis or a worker to be restarted. */
const PATIENCE_MS = 60_000;

export class WorkerWatch {
  readonly #redis: Redis;
  readonly #model: string;
  readonly #patience: number;
  #since = 0;
  #everSeen = false;
  #stranger: string | null = null;

  constructor(redis: Redis, model: string, patience = PATIENCE_MS) {
    this.#redis = redis;
    this.#model = model;
    this.#patience = patience;
  }

  /** Work has begun to wait. */
  start(): void {
    this.#since = performance.now();
  }

  async look(): Promise<void> {
    const [own, any = null] = await this.#redis.mget(presenceKey(this.#model), presenceKey()).catch(() => []);
    this.#stranger = any === this.#model ? null : any;
    if (!own) return;
    this.#everSeen = true;
    this.start();
  }

  fault(): QueueError | undefined {
    // With none but wrong workers from the outset, the cause is plain sooner.
    const patience = this.#stranger && !this.#everSeen ? this.#patience / 6 : this.#patience;
    if (performance.now() - this.#since < patience) return undefined;
    if (this.#redis.status !== "ready") return new QueueError("the connection to Redis is lost");
    return new QueueError(
      this.#stranger
        ? `a worker with model ${this.#stranger} is refused, and none has model ${this.#model}: use the same koyu, --model, --tagger, --beam and --precision on both sides`
        : `no worker came in ${patience / 1000} seconds: start one with koyu worker --redis URL`,
    );
  }
}
