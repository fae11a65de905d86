// The glossary editor in Chromium.
import { expect, it } from "vitest";
import { parseGlossary } from "../../src/glossary/read-glossary.ts";
import { MARKUP, openPage } from "../support/browser.ts";
import { serveHere } from "../support/server.ts";
import { literal, translatorOn } from "../support/word-engines.ts";

const { translator } = await translatorOn(literal, {});
const CELLS = "td:not(:last-child)";

async function open() {
  const { url, call } = await serveHere(translator);
  return { ...(await openPage(`${url}/#glossary`)), call };
}

it("adds, edits, deletes and restores an entry, whose markup stays text", async () => {
  const { page, field, button, texts } = await open();
  await field("Japanese").fill("犬山");
  await field("English").fill(MARKUP);
  await field("Class").fill("place");
  await page.keyboard.press("Enter");
  await texts(CELLS).toEqual(["犬山", MARKUP, "place"]);
  expect(await page.locator("main img").count()).toBe(0);
  expect(await field("Japanese").inputValue()).toBe("");

  await button("Edit 犬山").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Japanese").fill("山".repeat(201));
  await button("Save").click();
  await texts("dialog [role=alert]").toEqual([expect.stringContaining("at most 200 characters")]);
  await dialog.getByLabel("Japanese").fill("犬山市");
  await dialog.getByLabel("English").fill("Inuyama");
  await button("Save").click();
  await texts(CELLS).toEqual(["犬山市", "Inuyama", "place"]);

  await button("Delete 犬山市").click();
  await texts(".empty h2").toEqual(["No entries yet"]);
  await button("Undo").click();
  await texts(CELLS).toEqual(["犬山市", "Inuyama", "place"]);
});

it("imports 20,000 entries, pages and searches them, and exports them all", async () => {
  const { page, field, button, texts, download } = await open();
  const entries = Array.from({ length: 20_000 }, (_, at) => ({ source: `村${at}号`, target: `Village ${at}` }));
  const buffer = Buffer.from(
    `\ufeff${entries.map(({ source, target }) => `${source}\t${target}\r\n`).join("")}`,
    "utf16le",
  );
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button("Import").click()]);
  await chooser.setFiles({ name: "villages.txt", mimeType: "text/plain", buffer });
  await button("Next page").click();
  await texts(".entries [role=status]").toEqual(["51–100 of 20,000"]);
  await texts("td:first-child").toEqual(
    entries
      .toReversed()
      .slice(50, 100)
      .map(({ source }) => source),
  );
  await field("Search").fill("village 12345");
  await texts(CELLS).toEqual(["村12345号", "Village 12345", ""]);
  const { name, bytes } = await download("Export");
  expect([name, await parseGlossary(bytes, name)]).toEqual(["My names.csv", entries]);
});

it("applies a dropped glossary to the text that is waiting, and names a bad file's line", async () => {
  const { page, go, field, texts, drop } = await open();
  await go("Translate");
  await field("Japanese").fill("犬山のねこ");
  await texts(".translation").toEqual(["cat"]);
  await go("Glossary");
  await texts(".empty h2").toEqual(["No entries yet"]);
  await drop("bad.json", '[\n{"ja": ');
  await texts(".notice [role=alert]").toEqual([expect.stringContaining("bad.json:2")]);
  await drop("names.csv", "犬山,Dog Hill\n");
  await texts(".notice p").toEqual(["Imported names.csv. The glossary has 1 entry."]);
  await page.goBack();
  await texts(".translation").toEqual(["Dog Hill cat"]);
});

it("translates again when another client has added to the glossary", async () => {
  const { page, go, field, texts, drop, call } = await open();
  await drop("names.csv", "犬山,Dog Hill\n");
  await texts(CELLS).toEqual(["犬山", "Dog Hill", ""]);
  await go("Translate");
  await field("Japanese").fill("猿島のねこ");
  await texts(".translation").toEqual(["cat"]);
  const [{ glossary_id }] = (await call("GET /koyu/glossaries")).json.glossaries;
  const dictionary = { source_lang: "ja", target_lang: "en", entries: "猿島\tSarushima", entries_format: "tsv" };
  await call(`PATCH /v3/glossaries/${glossary_id}`, { dictionaries: [dictionary] });
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await texts(".translation").toEqual(["Sarushima cat"]);
});

it("creates, renames and deletes a glossary", async () => {
  const { page, field, button, texts, call } = await open();
  for (const [action, name] of [
    ["New", "Novel"],
    ["Rename", MARKUP],
  ]) {
    await button(action).click();
    await field("Name").fill(name);
    await page.keyboard.press("Enter");
    await texts("select").toEqual([`None${name} (0)`]);
  }
  await button("Delete").click();
  await texts("dialog h2").toEqual([`Delete “${MARKUP}”?`]);
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await texts("select").toEqual(["None"]);
  expect((await call("GET /koyu/glossaries")).json.glossaries).toEqual([]);
});
