// The Translate view in Chromium, on the bundled model.
import { expect, it } from "vitest";
import { docx, epub, partOf, run } from "../support/archives.ts";
import { eventually, MARKUP, openPage } from "../support/browser.ts";
import { serve } from "../support/server.ts";

const TEXT = "角田さんは犬山市に住んでいます。";
const SUBTITLES = `1\n00:00:01,000 --> 00:00:03,000\n${TEXT}\n`;

const { url, call } = await serve();

/** Each page gets an empty glossary of its own. */
async function open(options = {}) {
  const id = (await call("POST /koyu/glossaries", { name: "Test" })).json.glossary_id;
  const user = await openPage(url, options);
  await user.field("Glossary").selectOption(id);
  return { ...user, id, entries: async () => (await call(`GET /koyu/glossaries/${id}/entries`)).json.entries };
}

it("marks names on both sides, and saves a reading to a glossary that it starts", async () => {
  const { page, field, shown, texts, button } = await openPage(url, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await field("Japanese").fill(TEXT);
  await texts(".source-box mark[data-origin=dictionary]").toEqual(["角田", "犬山市"]);
  await shown(".translation mark").getByText("Tsunoda").click();
  await button("Kakuta").click();
  await texts("mark[data-origin=glossary]").toEqual(["角田", "Kakuta"]);
  await button("Copy").click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/Kakuta.*Inuyama City/);

  await page.reload();
  await field("Japanese").fill(TEXT);
  await button("角田 Kakuta Glossary").click();
  await texts(".readings button").toContain("Tsunoda");
  await texts(".name-editor small").toContain("Saves to “My names” and translates again.");
});

it("opens a name from the source without taking the caret, and closes it at a keystroke", async () => {
  const { page, field, shown, texts } = await open();
  await field("Japanese").fill(TEXT);
  await shown(".source-box mark")
    .last()
    .click({ force: true, position: { x: 2, y: 10 } });
  await texts(".name-editor h2").toEqual(["犬山市"]);
  await page.keyboard.insertText("今、");
  await texts(".name-editor").toEqual([]);
  expect(await field("Japanese").inputValue()).toBe("角田さんは今、犬山市に住んでいます。");
});

it("respells a name by keyboard alone, and keeps markup as text", async () => {
  const { page, field, shown, texts, entries } = await open();
  const focused = () => page.evaluate(() => document.activeElement.closest("button, label")?.textContent ?? "");
  async function tabTo(label) {
    for (let presses = 0; !(await focused()).startsWith(label); presses++) {
      expect(presses).toBeLessThan(12);
      await page.keyboard.press("Tab");
    }
  }
  await field("Japanese").fill(`${TEXT}\n${MARKUP}`);
  await shown(".names").waitFor();
  await tabTo("角田");
  await page.keyboard.press("Enter");
  await eventually(focused).toBe("Tsunoda");
  await tabTo("Your own spelling");
  await page.keyboard.type(`${MARKUP}\n`);
  await texts("mark[data-origin=glossary]").toEqual(["角田", MARKUP]);
  expect(await focused()).toContain(`角田 ${MARKUP} Glossary`);
  expect(await entries()).toEqual([{ source: "角田", target: MARKUP, class: "person" }]);

  await page.keyboard.press("Enter");
  await eventually(focused).toBe(MARKUP);
  expect(await page.locator("main img").count()).toBe(0);
  await page.keyboard.press("Escape");
  await eventually(focused).toContain("角田");
});

it("spells a selected word that was not taken for a name", async () => {
  const { page, field, button, texts } = await open();
  await field("Japanese").fill("明日は魔導書");
  for (const _ of "魔導書") await page.keyboard.press("Shift+ArrowLeft");
  await button("Spell 魔導書").click();
  await field("Your own spelling").fill("Grimoire");
  await button("Save").click();
  await texts("mark[data-origin=glossary]").toEqual(["魔導書", "Grimoire"]);
});

it("sends nothing while an input method is composing", async () => {
  const { page, field, texts } = await open();
  const sent = [];
  page.on("request", (request) => request.url().endsWith("translate") && sent.push(request.postDataJSON().text));
  const input = await page.context().newCDPSession(page);
  await field("Japanese").focus();
  for (const text of ["いぬ", "いぬやまし"]) {
    await input.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await page.waitForTimeout(500);
  }
  await input.send("Input.insertText", { text: "犬山市です。" });
  await texts(".translation mark").toEqual(["Inuyama City"]);
  expect(sent).toEqual(["犬山市です。"]);
});

it("keeps the marks under their names through a long text that wraps", async () => {
  const { page, field, shown, texts } = await open({ viewport: { width: 375, height: 700 } });
  await field("Japanese").fill(`${`「${TEXT}」、（OK です） ${TEXT}\n\n`.repeat(40)}今夜は白鷺館に泊まります。`);
  const last = shown(".source-box mark").getByText("白鷺館");
  await last.click({ force: true });
  await texts(".name-editor h2").toEqual(["白鷺館"]);
  const around = await page.$eval("textarea", (box) => box.value.slice(box.selectionStart - 1, box.selectionStart + 1));
  expect(["白鷺", "鷺館"]).toContain(around);
});

it("translates a dropped file, and again after a name is corrected", async () => {
  const { drop, texts, button, download, field } = await open();
  await field("Japanese").fill("下書き");
  await drop("第1話.SRT", SUBTITLES);
  await texts(".passage mark").toEqual(expect.arrayContaining(["角田", "犬山市", "Tsunoda", "Inuyama City"]));
  await button("角田 Tsunoda Dictionary").click();
  await button("Kakuda").click();
  await texts("mark[data-origin=glossary]").toEqual(["角田", "Kakuda"]);
  const { name, bytes } = await download("Download");
  expect(name).toBe("第1話.en.SRT");
  expect(String(bytes)).toMatch(/^1\n00:00:01,000 --> 00:00:03,000\n.*Kakuda/s);
  await button("Close the file").click();
  expect(await field("Japanese").inputValue()).toBe("下書き");
});

it("takes files that are archives, and gives them back whole", async () => {
  const { drop, texts, download } = await open();
  for (const [name, contents, part] of [
    ["a.docx", docx(`<w:p>${run(TEXT)}</w:p>`), "word/document.xml"],
    ["b.epub", epub(`<p>${TEXT}</p>`), "book/text/one a.xhtml"],
  ]) {
    await drop(name, await contents);
    await texts(".pane h2").toEqual([` ${name}`]);
    expect(await partOf((await download("Download")).bytes, part)).toContain("Inuyama City");
  }
});

it("says why a file can't be translated", async () => {
  const { drop, texts } = await open();
  await drop(`${MARKUP}.docx`.replaceAll('"', ""), "not an archive");
  await texts(".pane [role=alert]").toEqual([expect.stringMatching(/couldn't accept that\. <img .*\.docx: /)]);
  await drop("scan.pdf", "%PDF");
  await texts(".notice [role=alert]").toEqual([expect.stringContaining("can't read scan.pdf. It reads txt, srt")]);
});

it("offers to take a text that is too long for the box as a file", async () => {
  const { field, button, download, texts } = await open();
  const padding = `${"-".repeat(200)}\n`.repeat(300);
  await field("Japanese").fill(padding + TEXT);
  await button("Translate it as a file").click();
  await texts(".name-card strong").toEqual(["Tsunoda", "Inuyama City"]);
  const translated = String((await download("Download")).bytes);
  expect([translated.startsWith(padding), translated.includes("Tsunoda")]).toEqual([true, true]);
});
