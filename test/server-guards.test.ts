// The server's safe defaults: who may call it, and what it keeps of a request.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { afterAll, expect, it, vi } from "vitest";
import { createTranslator } from "../src/index.ts";
import { serveHere } from "./support/server.ts";

const SECRET = "秘密の文です。";
const translator = await createTranslator({
  names: "off",
  engine: {
    async translate(requests) {
      if (requests.some(({ text }) => text.includes("故障")))
        throw new TypeError(`failed on\n    at ${requests[0].text}`);
      return requests.map(() => "Secret words.");
    },
    close: async () => {},
  },
});
afterAll(() => translator.close());

const logs = [];
const open = await serveHere(translator, { log: (record) => logs.push(record) });
const keyed = await serveHere(translator, {
  apiKey: "sesame",
  allowHost: ["koyu.example"],
  allowOrigin: ["https://Editor.example/"],
});
const text = { text: SECRET, target_lang: "EN-US" };

/** `fetch` sets these headers itself. */
async function statusWith(url, headers, method = "GET") {
  const sent = request(url, { method, headers, agent: false }).end();
  const [response] = await once(sent, "response");
  sent.on("error", () => {}).destroy();
  return response.statusCode;
}

it("needs a key before it listens beyond loopback", () => {
  const env = { ...process.env, KOYU_API_KEY: "" };
  const result = spawnSync(process.execPath, ["dist/cli/main.js", "serve", "--host", "0.0.0.0"], {
    env,
    encoding: "utf8",
    timeout: 60_000,
  });
  expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(/^koyu: .*--api-key.*\n$/) });
});

it.each([
  [{ host: "localhost:8400" }, 200],
  [{ host: "[::1]:8400" }, 200],
  [{ host: "other.example" }, 403],
  [{ host: "127.0.0.1.other.example" }, 403],
  [{ host: "192.0.2.1" }, 403],
  [{ origin: open.url }, 200],
  [{ origin: "https://other.example" }, 403],
  [{ origin: "http://127.0.0.1:1" }, 403],
  [{ origin: "null" }, 403],
  [{ "sec-fetch-site": "cross-site", "sec-fetch-dest": "image" }, 403],
  [{ "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" }, 200],
])("answers the headers %j with %i", async (headers, status) => {
  expect(await statusWith(`${open.url}/health`, headers)).toBe(status);
});

it("admits the hosts and origins that it is told to", async () => {
  expect(await statusWith(`${keyed.url}/health`, { host: "koyu.example", origin: "https://koyu.example" })).toBe(200);
  const headers = { origin: "https://editor.example", "access-control-request-method": "POST" };
  const preflight = await keyed.call("OPTIONS /v2/translate", undefined, { headers });
  expect(preflight.headers.get("access-control-allow-origin")).toBe(headers.origin);
  expect((await open.call("OPTIONS /v2/translate", undefined, { headers })).status).toBe(403);
});

it("takes the key wherever clients put it", async () => {
  const replies = await Promise.all([
    keyed.call("POST /v2/translate", text, { headers: { authorization: "DeepL-Auth-Key sesame" } }),
    keyed.call("POST /v2/translate", text, { headers: { authorization: "Bearer sesame" } }),
    keyed.call("POST /v2/translate?auth_key=sesame", text),
    keyed.call("POST /v2/translate", new URLSearchParams({ ...text, auth_key: "sesame" })),
    keyed.call("POST /translate", { q: SECRET, target: "en", api_key: "sesame" }),
  ]);
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200]);
});

it("refuses a wrong or missing key on every route that is not declared public", async () => {
  const { paths } = (await keyed.call("GET /openapi.json")).json;
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { security }]) => (security ? [] : `${method.toUpperCase()} ${path}`)),
  );
  expect(routes.length).toBeGreaterThan(20);
  for (const route of [...routes, "GET /metrics", "GET /v2/translate"])
    for (const headers of [{}, { authorization: "Bearer sesam" }])
      expect([route, (await keyed.call(route, undefined, { headers })).status]).toEqual([route, 403]);
});

it("refuses a large body with no key before reading it", async () => {
  const headers = { "content-length": 30_000_000, "content-type": "application/json" };
  expect(await statusWith(`${keyed.url}/v2/glossaries`, headers, "POST")).toBe(403);
});

it("keeps texts and keys out of its log, its metrics and its faults", async () => {
  logs.length = 0;
  await open.call(`GET /v2/translate?${new URLSearchParams({ ...text, auth_key: "sesame" })}`);
  await open.call(`GET /${SECRET}`);
  const fault = await open.call("POST /v2/translate", { ...text, text: "秘密の故障です。" });
  await vi.waitFor(() => expect(logs.map(({ status }) => status)).toEqual([200, 404, 500]));
  const metrics = (await open.call("GET /metrics")).text;
  expect(metrics).toContain('koyu_request_duration_seconds_count{method="GET",route="/v2/translate",status="200"} 1');
  expect(metrics).toContain(`koyu_characters_total ${SECRET.length}`);
  expect(logs[2].fault.slice(0, 2)).toEqual(["TypeError", expect.stringContaining("server-guards.test.ts")]);
  expect(JSON.stringify(logs) + metrics + fault.text).not.toMatch(/秘密|%E7|Secret|sesame/);
});

it("says so when its port is taken", async () => {
  const port = Number(new URL(open.url).port);
  await expect(serveHere(translator, { port })).rejects.toThrow(`port ${port}: address already in use`);
});

it("names the limit when a body is too large", async () => {
  const { status, json } = await open.call("POST /v2/translate", { ...text, text: "あ".repeat(44_000) });
  expect([status, json.message]).toEqual([413, expect.stringContaining("131,072 bytes")]);
});
