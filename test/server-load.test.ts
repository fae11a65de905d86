// The server under pressure: many clients, clients that leave, a thread that dies, and SIGTERM.
import { afterAll, expect, it, vi } from "vitest";
import { createTranslator } from "../src/index.ts";
import { serve, serveHere } from "./support/server.ts";

const threads = [];
process.on("worker", (thread) => threads.push(thread));
const translator = await createTranslator({ threads: 1 });
afterAll(() => translator.close());

const PLACES = ["犬山市", "松本城", "金沢駅", "札幌", "高山", "尾道", "函館", "別府"];
const sentences = (count) =>
  Array.from({ length: count }, (_, index) => `${index + 1}人の友達と${PLACES[index % PLACES.length]}へ行きました。`);
const request = (text) => ({ text, target_lang: "EN-US" });
const textsOf = ({ json }) => json.translations.map(({ text }) => text);
const held = async ({ call }) => Number(/^koyu_queue_characters (\d+)/m.exec((await call("GET /metrics")).text)[1]);
const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 10 });

it("gives 64 clients at once what each would get alone", async () => {
  const { call } = await serveHere(translator);
  const replies = await Promise.all(sentences(64).map((text) => call("POST /v2/translate", request(text))));
  expect(replies.flatMap(textsOf)).toEqual((await translator.translate(sentences(64))).map(({ text }) => text));
});

it("answers 429 when it is full, and has room again when a client leaves", async () => {
  const signals = [];
  const translate = (requests, signal) =>
    requests[0].text.includes("猫")
      ? Promise.resolve(["A cat."])
      : new Promise((_, reject) => {
          signals.push(signal);
          signal.addEventListener("abort", () => reject(signal.reason));
        });
  const stuck = await createTranslator({ names: "off", engine: { translate, close: async () => {} } });
  const server = await serveHere(stuck, { queue: 500 });
  const leaving = new AbortController();
  const first = server.call("POST /v2/translate", request("犬です。"), { signal: leaving.signal });
  await until(() => signals.length > 0);
  const refused = await server.call("POST /translate", { q: "猫です。", target: "en" });
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "1"]);
  leaving.abort();
  await expect(first).rejects.toThrow();
  await until(async () => (await held(server)) === 0);
  expect(signals[0].aborted).toBe(true);
  expect(textsOf(await server.call("POST /v2/translate", request("猫です。")))).toEqual(["A cat."]);
});

it("answers a sentence while a long text is under way", async () => {
  const server = await serveHere(translator);
  const leaving = new AbortController();
  const long = server.call("POST /koyu/translate", { text: sentences(20_000) }, { signal: leaving.signal });
  await until(async () => (await held(server)) > 0);
  const short = server.call("POST /v2/translate", request("猫が好きです。"));
  expect(await Promise.race([long.then(() => "long"), short.then(() => "short")])).toBe("short");
  leaving.abort();
  await until(async () => (await held(server)) === 0);
});

it("replaces a thread that dies, and still answers the request that it held", async () => {
  const server = await serveHere(translator);
  const expected = (await translator.translate(sentences(100))).map(({ text }) => text);
  const reply = server.call("POST /v2/translate", request(sentences(100)));
  await until(async () => (await held(server)) > 0);
  const before = threads.length;
  // A message that the pool does not expect is an uncaught exception in its thread.
  threads.at(-1).postMessage(null);
  expect(textsOf(await reply)).toEqual(expected);
  expect(threads).toHaveLength(before + 1);
});

it("finishes its requests on SIGTERM, refuses new ones, and ends with status 0", async () => {
  const server = await serve();
  const reply = server.call("POST /v2/translate", request(sentences(300)));
  await until(async () => (await held(server)) > 0);
  const exit = server.stop("SIGTERM");
  await until(async () => (await server.call("GET /health")).status === 503);
  expect(textsOf(await reply)).toHaveLength(300);
  expect(await exit).toEqual([0, null]);
});
