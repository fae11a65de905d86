// Uploaded documents: who can fetch them, and when they are gone.
import { once } from "node:events";
import { get } from "node:http";
import { afterAll, expect, it, vi } from "vitest";
import { createTranslator } from "../src/index.ts";
import { serveHere, upload } from "./support/server.ts";

let gate = Promise.resolve();
const translate = (requests) => gate.then(() => requests.map(() => "A cat."));
const translator = await createTranslator({ names: "off", engine: { translate, close: async () => {} } });
afterAll(() => translator.close());
const server = await serveHere(translator);

function closeGate() {
  let open = () => {};
  gate = new Promise((resolve) => {
    open = resolve;
  });
  return open;
}

async function send({ call }, name = "猫.txt", contents = "猫です。\n") {
  const { document_id, document_key } = (await call("POST /v2/document", upload(name, contents, { target_lang: "EN" })))
    .json;
  const status = (key = document_key) => call(`POST /v2/document/${document_id}`, { document_key: key });
  const result = (key = document_key) => call(`POST /v2/document/${document_id}/result`, { document_key: key });
  const reaches = (state) => vi.waitUntil(async () => (await status()).json.status === state, { timeout: 30_000 });
  return { status, result, reaches };
}

it("hands a document over once, when it is done, to whoever has its key", async () => {
  const open = closeGate();
  const { status, result, reaches } = await send(server);
  expect((await result()).status).toBe(503);
  open();
  await reaches("done");
  expect([(await status("0")).status, (await result("0")).status]).toEqual([404, 404]);
  const download = await result();
  expect([download.text, download.headers.get("content-disposition")]).toEqual([
    "A cat.\n",
    "attachment; filename*=UTF-8''%E7%8C%AB.txt",
  ]);
  expect([(await status()).status, (await result()).status]).toEqual([404, 404]);
});

it("deletes a document that nobody fetches", async () => {
  const { status, reaches } = await send(await serveHere(translator, { keepDocuments: 1 }));
  await reaches("done");
  await vi.waitUntil(async () => (await status()).status === 404, { timeout: 30_000 });
});

it("names the file and the cause when it can't be translated", async () => {
  const refused = await server.call("POST /v2/document", upload("a.pdf", "%PDF", { target_lang: "EN" }));
  expect([refused.status, refused.json.message]).toEqual([400, expect.stringMatching(/^a\.pdf: .*docx/)]);
  const { status, result, reaches } = await send(server, "a.docx", "no archive");
  await reaches("error");
  expect([(await status()).json.error_message, (await result()).status]).toEqual([
    expect.stringMatching(/^a\.docx: /),
    400,
  ]);
});

it("translates LibreTranslate's files and HTML, and serves a page only as a download", async () => {
  const page = "<p>猫です。</p>";
  const fragment = await server.call("POST /translate", {
    q: [page],
    source: "auto",
    target: "en",
    format: "html",
    alternatives: 1,
  });
  expect(fragment.json).toEqual({
    translatedText: ["<p>A cat.</p>"],
    detectedLanguage: [{ confidence: 100, language: "ja" }],
    alternatives: [[]],
  });
  const { json } = await server.call("POST /translate_file", upload("a.html", page, { source: "ja", target: "en" }));
  const download = await fetch(json.translatedFileUrl);
  expect([await download.text(), download.headers.get("content-type")]).toEqual([
    "<p>A cat.</p>",
    "application/octet-stream",
  ]);
  expect((await fetch(json.translatedFileUrl)).status).toBe(404);
});

it("keeps a file whose download broke off", async () => {
  const log = [];
  const { call } = await serveHere(translator, { log: ({ route }) => log.push(route) });
  const english = `${"word ".repeat(20_000)}\n`.repeat(300);
  const { json } = await call("POST /translate_file", upload("long.txt", english, { target: "en" }));
  const [response] = await once(get(json.translatedFileUrl, { agent: false }), "response");
  response.destroy();
  await vi.waitUntil(() => log.includes("/download_file/:name"), { timeout: 30_000 });
  expect((await (await fetch(json.translatedFileUrl)).text()).length).toBe(english.length);
});

it("stops only after a document under way has been collected", async () => {
  const stopping = await serveHere(translator);
  const open = closeGate();
  const { result, reaches } = await send(stopping);
  const closed = stopping.close();
  expect((await stopping.call("POST /v2/document", upload("a.txt", "猫", { target_lang: "EN" }))).status).toBe(503);
  open();
  await reaches("done");
  expect((await result()).text).toBe("A cat.\n");
  await closed;
});
