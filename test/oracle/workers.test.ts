// koyu worker on a real Redis or Valkey: $KOYU_REDIS_SERVER, or redis-server on the path.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { promisify } from "node:util";
import { Redis } from "ioredis";
import { expect, it, onTestFinished, vi } from "vitest";
import { readTemplates } from "../../recipes/data/fill-templates.ts";
import { Coordinator } from "../../src/engines/queue/coordinator.ts";
import { startQueueWorker } from "../../src/engines/queue/queue-worker.ts";
import { scratchFolder } from "../support/files.ts";
import { serve, startKoyu, startProgram } from "../support/server.ts";

const at = scratchFolder();
const until = (condition) => vi.waitUntil(condition, { timeout: 120_000, interval: 10 });

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** It saves nothing, so a restart loses all that it held. */
async function startRedis() {
  const port = await freePort();
  const args = ["--port", String(port), "--bind", "127.0.0.1", "--save", "", "--dir", at()];
  const start = () => startProgram(process.env.KOYU_REDIS_SERVER ?? "redis-server", args, /Ready to accept/);
  let server = await start();
  const url = `redis://127.0.0.1:${port}`;
  const client = new Redis(url, { maxRetriesPerRequest: null }).on("error", () => {});
  onTestFinished(() => client.disconnect());
  async function restart() {
    await server.stop();
    server = await start();
  }
  const activeJobs = async () =>
    (await Promise.all((await client.keys("koyu:*:active")).map((key) => client.llen(key))))[0] ?? 0;
  return { url, client, restart, activeJobs, stop: () => server.stop() };
}

async function startWorker({ url }, ...flags) {
  const worker = await startKoyu(["worker", "--redis", url, ...flags], /waiting for work/);
  onTestFinished(() => worker.stop());
  return worker;
}

const sentences = (await readTemplates()).templates.map(({ ja }) => ja).filter((ja) => !ja.includes("{"));
// The reading on the last line must reach the first, whichever workers get them.
const text = at(
  "text.txt",
  ["東さんが来ました。", ...sentences.slice(0, 300), "東（ひんがし）さんは先生です。"].join("\n"),
);
const koyu = (...args) => promisify(execFile)(process.execPath, ["dist/cli/main.js", ...args, "--threads", "1"]);
const translate = async (...flags) => (await koyu("translate", "--json", text, ...flags)).stdout;
const alone = await translate();

it("gives one process's output though a worker is killed and Redis restarts, and leaves no text behind", async () => {
  expect(alone.split("\n")[0]).toContain("Hingashi");
  const redis = await startRedis();
  const first = await startWorker(redis);
  const spread = translate("--redis", redis.url);
  // Frozen first, so that it surely dies with a chunk in hand.
  await until(async () => {
    first.stop("SIGSTOP");
    return (await redis.activeJobs()) > 0 || void first.stop("SIGCONT");
  });
  await first.stop("SIGKILL");
  const [active] = await redis.client.keys("koyu:*:active");
  const orphans = await redis.client.lrange(active, 0, -1);
  expect(orphans).not.toEqual([]);
  await Promise.all([startWorker(redis), startWorker(redis)]);
  const chunks = () => redis.client.keys("koyu:*:chunk:*");
  await until(async () => !(await chunks()).some((key) => orphans.some((id) => key.endsWith(id))));
  await until(redis.activeJobs);
  await redis.restart();
  expect(await spread).toBe(alone);

  expect(await chunks()).toEqual([]);
  await redis.client.config("SET", "rdbcompression", "no");
  const dumps = await Promise.all((await redis.client.keys("*")).map((key) => redis.client.dumpBuffer(key)));
  expect(dumps.join()).not.toMatch(/です|ます| the /);
});

it("serves HTTP through a worker, which finishes its chunks on SIGTERM", async () => {
  const redis = await startRedis();
  const [server, worker] = await Promise.all([serve(["--redis", redis.url]), startWorker(redis)]);
  const { json } = await server.call("POST /translate", { q: sentences.slice(0, 3), source: "ja", target: "en" });
  expect(json.translatedText).toEqual(
    alone
      .split("\n", 4)
      .slice(1)
      .map((line) => JSON.parse(line).text),
  );
  const leaving = new AbortController();
  const long = server
    .call("POST /translate", { q: sentences.slice(0, 500), target: "en" }, { signal: leaving.signal })
    .catch(String);
  await until(redis.activeJobs);
  expect([await worker.stop("SIGTERM"), await redis.activeJobs()]).toEqual([[0, null], 0]);
  leaving.abort();
  await long;
  await until(async () => (await redis.client.keys("koyu:*:chunk:*")).length === 0);
  expect(await server.stop("SIGTERM")).toEqual([0, null]);
});

it("refuses a worker that would translate differently", async () => {
  const redis = await startRedis();
  await startWorker(redis, "--beam", "1");
  await expect(translate("--redis", redis.url)).rejects.toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^koyu: a worker .* is refused.*--beam.*\n$/),
  });
});

it("says why it gives up: no worker, a worker's fault, or no Redis", async () => {
  const redis = await startRedis();
  const coordinator = await Coordinator.open(redis.url, "model", 2500);
  onTestFinished(() => coordinator.close());
  const run = () => coordinator.run({ task: "translate", items: [] }, 1, new AbortController().signal);
  await expect(run()).rejects.toThrow("no worker");
  const broken = { translate: () => Promise.reject(new Error("out of memory")) };
  const worker = await startQueueWorker(broken, { url: redis.url, model: "model", concurrency: 1, warn: () => {} });
  await expect(run()).rejects.toThrow("a worker failed: out of memory");
  await redis.stop();
  await expect(run()).rejects.toThrow("connection to Redis is lost");
  await worker.close();

  const { stderr } = await koyu("worker", "--redis", redis.url.replace("//", "//:sesame@")).catch((error) => error);
  expect(stderr).toMatch(/^koyu: can't use Redis at 127\.0\.0\.1:\d+: .*ECONNREFUSED.*\n$/);
  expect(stderr).not.toContain("sesame");
});
