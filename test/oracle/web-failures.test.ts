// The page in Chromium, on a server that wants a key, is busy, or has gone.
import { expect, it } from "vitest";
import { eventually, openPage } from "../support/browser.ts";
import { serveHere } from "../support/server.ts";
import { literal, translatorOn } from "../support/word-engines.ts";

let gate = Promise.resolve();
const { translator } = await translatorOn({
  ...literal,
  translate: (requests) => gate.then(() => literal.translate(requests)),
});

it("asks for the key until it is right, and keeps it out of addresses and lasting storage", async () => {
  const { url } = await serveHere(translator, { apiKey: "open-sesame" });
  const { page, field, texts, barriers, drop, download } = await openPage(url);
  const addresses = [];
  page.on("request", (request) => addresses.push(request.url()));
  await field("API key").fill("wrong");
  await page.keyboard.press("Enter");
  await texts("dialog [role=alert]").toEqual([expect.stringContaining("refused that key")]);
  expect(await barriers()).toEqual([]);
  await page.keyboard.press("Escape");
  await field("API key").fill("open-sesame");
  await page.keyboard.press("Enter");
  await field("Japanese").fill("ねこ");
  await texts(".translation").toEqual(["cat"]);

  await page.reload();
  await field("Japanese").fill("いぬ");
  await texts(".translation").toEqual(["dog"]);
  await drop("bird.txt", "とり");
  expect(String((await download("Download")).bytes)).toBe("bird");
  expect(JSON.stringify([addresses, await page.context().storageState()])).not.toContain("sesame");
});

it("waits while the queue is full, then says so, and can try again", async () => {
  const { url, call } = await serveHere(translator, { queue: 1 });
  const { field, texts, button, barriers } = await openPage(url);
  let release = () => {};
  gate = new Promise((resolve) => {
    release = resolve;
  });
  const other = call("POST /koyu/translate", { text: "うま" });
  await eventually(async () => (await call("GET /metrics")).text).toContain("koyu_queue_characters 500");
  await field("Japanese").fill("ねこ");
  await texts("[role=status]").toContain("The server is busy. Waiting for a turn…");
  await texts("[role=alert]").toEqual([expect.stringContaining("The server is busy. Try again in a moment.")]);
  release();
  await other;
  expect(await barriers()).toEqual([]);
  await button("Try again").click();
  await texts(".translation").toEqual(["cat"]);
});

it("keeps the text, and shows no stale translation, when the server has gone", async () => {
  const { url, close } = await serveHere(translator);
  const { field, texts } = await openPage(url, { locale: "ja" });
  await field("日本語").fill("ねこ");
  await texts(".translation").toEqual(["cat"]);
  await close();
  await field("日本語").fill("いぬ");
  await texts(".pane [role=alert]").toEqual([expect.stringContaining("サーバーに接続できません")]);
  await texts(".translation").toEqual([]);
  expect(await field("日本語").inputValue()).toBe("いぬ");
});
