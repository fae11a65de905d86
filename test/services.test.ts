// Services, through their real clients, against a loopback server.
import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { inspect, promisify } from "node:util";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { afterAll, afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { createNameModels } from "../src/engines/local/local-engine.ts";
import { ServiceError } from "../src/engines/services/service.ts";
import { createServiceEngine } from "../src/engines/services/service-engine.ts";
import { createTranslator, UsageError } from "../src/index.ts";
import { BUNDLED_TAGGER } from "../src/models/model-files.ts";
import { scratchFolder } from "./support/files.ts";
import { startMockService, wordForWord } from "./support/mock-service.ts";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const KEY = "secret-key-123";
const KEYS = { DEEPL_AUTH_KEY: KEY, LIBRETRANSLATE_API_KEY: KEY, OPENAI_API_KEY: KEY };
const at = scratchFolder();
const mock = await startMockService();
const { tagger, aligner, close } = await createNameModels({ tagger: BUNDLED_TAGGER, threads: 1, precision: "int8" });
afterAll(() => Promise.all([close(), mock.close()]));
beforeEach(() => {
  mock.reset();
  for (const [variable, key] of Object.entries(KEYS)) vi.stubEnv(variable, key);
});
afterEach(() => vi.unstubAllEnvs());

const glossary = [
  { source: "犬山市", target: "Inuyama City", class: "place" },
  { source: "蓮見", target: "Hasumi", class: "person" },
];
const SENTENCE = "蓮見さんは犬山市に行きました。";
const numbered = (count) => Array.from({ length: count }, (_, index) => `${100 + index}人です。`);
const requestsOf = (texts) => texts.map((text) => ({ text, slots: [] }));
const sentTexts = () => mock.requests.flatMap(({ texts }) => texts);
const engineOf = (name, options = {}) =>
  createServiceEngine(name, { url: mock.url, model: "tiny", retries: 1, ...options });

async function translate(name, texts, options = {}) {
  const engine = { ...(await engineOf(name)), tagger, aligner };
  const translator = await createTranslator({ engine, glossary, names: "glossary", ...options });
  return translator.translate(texts).finally(translator.close);
}

describe.each(["deepl", "libretranslate", "openai"])("%s", (name) => {
  it("swaps names, and sends its key", async () => {
    const { text, names } = await translate(name, SENTENCE);
    expect(text).toBe("Hasumi went to Inuyama City.");
    expect(names).toMatchObject([
      { targetSpan: [0, 6], method: "swap" },
      { targetSpan: [15, 27], method: "swap" },
    ]);
    expect(sentTexts().at(-1)).toBe("田中さんは大阪に行きました。");
    expect(JSON.stringify(mock.requests[0])).toContain(KEY);
  });

  it("keeps within its limits, and asks for no sentence twice", async () => {
    const texts = [...numbered(60), ...numbered(30).map((text) => text + "あ".repeat(900))];
    const engine = await engineOf(name);
    expect(await engine.translate(requestsOf([...texts, ...texts]))).toEqual([...texts, ...texts].map(wordForWord));
    await engine.translate(requestsOf(texts));
    expect(sentTexts().sort()).toEqual(texts.toSorted());
    for (const { body, texts: sent } of mock.requests) {
      expect(sent.length).toBeLessThanOrEqual(50);
      expect(body.length).toBeLessThanOrEqual(128 * 1024);
    }
  });

  it.each([[[429, {}]], ["hang"]])("tries again after %j", async (trouble) => {
    mock.intercept = () => (mock.requests.length === 1 ? trouble : undefined);
    const engine = await engineOf(name, { timeout: 1 });
    expect(await engine.translate(requestsOf(["大阪"]))).toEqual(["Osaka"]);
  });

  it("gives up on an answer that stops after its headers", async () => {
    mock.intercept = () => "stall";
    const engine = await engineOf(name, { timeout: 1, retries: 0 });
    // Timers and signals that nothing holds are lost in a collection.
    const collecting = setInterval(collectGarbage, 200);
    await expect(engine.translate(requestsOf(["大阪"]))).rejects.toBeInstanceOf(ServiceError);
    clearInterval(collecting);
  });

  it.each([
    [403, { message: `bad key ${KEY}`, error: `bad key ${KEY}` }],
    [200, { unexpected: KEY }],
  ])("fails on a %i with one line that holds no key", async (status, body) => {
    mock.intercept = () => [status, body];
    const error = await translate(name, SENTENCE).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ServiceError);
    expect(error.message).toMatch(new RegExp(`^${name}: .+$`));
    expect(inspect(error, { depth: 20, showHidden: true })).not.toContain(KEY);
    expect(mock.requests).toHaveLength(1);
  });

  it("stops waiting when aborted", async () => {
    const stop = new AbortController();
    mock.intercept = () => {
      stop.abort();
      return "hang";
    };
    const work = (await engineOf(name, { retries: 0 })).translate(requestsOf(["大阪"]), stop.signal);
    await expect(work).rejects.toMatchObject({ name: "AbortError" });
  });

  it("hands over the lines that were finished before a failure", async () => {
    mock.intercept = ({ texts }) => (texts.includes("170人です。") ? [400, {}] : undefined);
    const { finished } = await translate(name, numbered(100)).catch((thrown) => thrown);
    expect(finished.map(({ text }) => text)).toEqual(numbered(name === "openai" ? 70 : 50).map(wordForWord));
  });
});

it("aligns a name whose stand-in is lost", async () => {
  mock.translate = (source) => (source.includes("大阪") ? "Tanaka went there." : wordForWord(source));
  const { text, names } = await translate("deepl", SENTENCE);
  expect(text).toBe("Hasumi went to Inuyama City.");
  expect(names.map(({ method }) => method)).toEqual(["align", "align"]);
});

it("keeps a pair of tags close around its name", async () => {
  mock.translate = () => "I saw Osaka today.";
  expect((await translate("deepl", "今日<b>犬山市</b>を見た。")).text).toBe("I saw <b>Inuyama City</b> today.");
});

it("reports a name that the service drops, and leaves no stand-in behind", async () => {
  mock.translate = (source) => (source.includes("大阪") ? "Osaka, Osaka." : "It is.");
  expect(await translate("deepl", "犬山市です。")).toMatchObject({ text: "It is.", names: [{ targetSpan: null }] });
});

it("tells a language model the sentence's entries, and takes its word if it heeds them", async () => {
  mock.translate = () => "<think>Easy.</think>\nHasumi went\nto Inuyama City.";
  expect((await translate("openai", SENTENCE)).text).toBe("Hasumi went to Inuyama City.");
  expect(mock.requests).toHaveLength(1);
  expect(JSON.parse(mock.requests[0].body).messages[0].content).toContain('{"蓮見":"Hasumi","犬山市":"Inuyama City"}');
});

it("takes an endpoint's only model, and asks for a choice among several", async () => {
  await (await engineOf("openai", { model: undefined })).translate(requestsOf(["大阪"]));
  expect(JSON.parse(mock.requests.at(-1).body).model).toBe("tiny");
  mock.intercept = () => [200, { data: [{ id: "a" }, { id: "b" }] }];
  await expect(engineOf("openai", { model: undefined })).rejects.toThrow("--model, such as a, b");
});

it("learns a LibreTranslate server's own batch limit", async () => {
  mock.intercept = ({ texts }) =>
    texts.length > 4
      ? [400, { error: `Invalid request: request (${texts.length}) exceeds text limit (4)` }]
      : undefined;
  const results = await translate("libretranslate", numbered(60));
  expect(results.map(({ text }) => text)).toEqual(numbered(60).map(wordForWord));
});

const anyLine = fc.string({
  unit: fc.constantFrom(
    "と",
    "は好きです",
    "。",
    "犬山市",
    "蓮見さんは",
    "三百人です",
    "{name}",
    "%s",
    " https://example.com/a ",
    "😊",
  ),
  maxLength: 8,
});

it.each([
  ["faithful", wordForWord],
  ["digit-changing", (source) => wordForWord(source).replace(/300|😊/g, "200")],
  ["forgetful", (source) => wordForWord(source).replace(/X\d+Q|300|😊/g, "") || "Well"],
  ["doubling", (source) => wordForWord(source).replace(/X\d+Q/g, "$& $&")],
])("keeps numbers, variables and addresses through a %s service", async (_, behaviour) => {
  mock.translate = behaviour;
  for (const { source, text, names } of await translate("deepl", fc.sample(anyLine, 40))) {
    for (const kept of ["{name}", "%s", "https://example.com/a"])
      expect(text.split(kept).length, source).toBe(source.split(kept).length);
    expect([text.includes("300"), text.includes("😊")], source).toEqual([
      source.includes("三百"),
      source.includes("😊"),
    ]);
    expect(text, source).not.toMatch(/X\d+Q|<slot|Osaka|Tanaka/);
    for (const { target, targetSpan } of names) if (targetSpan) expect(text.slice(...targetSpan)).toBe(target);
  }
  expect(sentTexts().join()).not.toContain("example.com");
});

it("refuses settings that can't work", async () => {
  const refuses = (options) =>
    expect(createTranslator({ names: "off", ...options })).rejects.toBeInstanceOf(UsageError);
  await refuses({ engine: "babel" });
  await refuses({ engineUrl: mock.url });
  await refuses({ engine: "deepl", engineUrl: mock.url.replace("http://", "") });
  await refuses({ engine: "deepl", engineUrl: mock.url, method: "slot" });
  vi.stubEnv("DEEPL_AUTH_KEY", "");
  vi.stubEnv("DEEPL_API_KEY", "");
  await refuses({ engine: "deepl", engineUrl: mock.url });
  expect(mock.requests).toEqual([]);
});

describe("the command", () => {
  const koyu = (...args) =>
    promisify(execFile)(process.execPath, [
      "dist/cli/main.js",
      "translate",
      "--engine",
      "libretranslate",
      "--engine-url",
      mock.url,
      "--threads",
      "1",
      ...args,
    ]).catch((failed) => failed);
  const lines = (texts) => texts.map((text) => `${text}\n`).join("");

  it("finds names with the local models", async () => {
    expect(await koyu("-g", "examples/names.csv", "--text", "犬山市は好きです。")).toMatchObject({
      stdout: "Inuyama City is nice.\n",
      stderr: "",
    });
  });

  it("prints the lines that were finished before a failure", async () => {
    mock.intercept = () => (mock.requests.length > 2 ? [403, { error: "quota" }] : undefined);
    const stdout = lines(numbered(50).map(wordForWord));
    expect(await koyu(at("long.txt", lines(numbered(80))), "--names", "off")).toMatchObject({ code: 1, stdout });
  });

  it("leaves the output file alone on a failure, and goes on from there", async () => {
    const [input, output] = [at("in.txt", lines(numbered(80))), at("out.txt", "old")];
    mock.intercept = () => (mock.requests.length > 2 ? [403, { error: "quota" }] : undefined);
    const failed = await koyu(input, "-o", output, "--names", "off");
    expect(failed).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^koyu: libretranslate: 403 quota .*out\.txt\.resume.*\n$/),
    });
    expect(readFileSync(output, "utf8")).toBe("old");
    mock.reset();
    await koyu(input, "-o", output, "--names", "off");
    expect(sentTexts()).toEqual(numbered(80).slice(50));
    expect(readFileSync(output, "utf8")).toBe(lines(numbered(80).map(wordForWord)));
    expect(existsSync(`${output}.resume`)).toBe(false);
  });
});
