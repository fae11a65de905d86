// A connection to Redis or Valkey that fails at once if it can't be made, and from then on outlasts restarts.
import { Redis } from "ioredis";
import { causeOf, UsageError } from "../../errors.ts";
import { QueueError } from "./queue-error.ts";

const RETRY_MS = 250;

export async function connect(url: string): Promise<Redis> {
  if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url))
    throw new UsageError("--redis takes a URL such as redis://localhost:6379");
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null, retryStrategy: () => RETRY_MS });
  let fault: unknown;
  redis.on("error", (error) => {
    fault ??= error;
  });
  try {
    await redis.connect();
    return redis;
  } catch (error) {
    redis.disconnect();
    // The URL itself may hold a password.
    throw new QueueError(`can't use Redis at ${new URL(url).host}: ${causeOf(fault ?? error) || "no connection"}`);
  }
}
