// The Sign view in Chromium, and axe on every view, in each language, colour scheme and size.
import { expect, it } from "vitest";
import { en } from "../../src/web/language/en.ts";
import { ja } from "../../src/web/language/ja.ts";
import { eventually, openPage } from "../support/browser.ts";
import { readWithPoseFormat, writeLexicon } from "../support/clips.ts";
import { scratchFolder } from "../support/files.ts";
import { serve } from "../support/server.ts";

const at = scratchFolder();
const { url } = await serve([
  ...["--lexicon", writeLexicon(at("lexicon"), ["サ", "ノ", "明日"])],
  ...["--signwriting", at("letters.tsv", "サ\tM508x508S20320493x493")],
]);

it("shows glosses and SignWriting, and plays the motion", async () => {
  const { page, field, texts, button, shown, download } = await openPage(`${url}/#sign`);
  await field("Japanese").fill("佐野さんは明日行きます。");
  await texts("button.sign strong").toEqual(["サノ", "明日"]);
  await texts("div.sign").toEqual(["行くNo clip"]);
  await texts(".caveats").toEqual([en.sign.signedJapanese]);
  await page.getByRole("img", { name: "サ in SignWriting" }).waitFor();
  await eventually(() => page.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual([
    "loaded",
    "loaded",
  ]);

  const picture = () => shown("canvas").evaluate((canvas) => canvas.toDataURL());
  const first = await picture();
  await shown("button.sign").last().click();
  await texts(".sign[aria-current=true]").toEqual(["明日"]);
  expect(await picture()).not.toBe(first);
  await button("Play").click();
  const { frames } = readWithPoseFormat((await download("Download .pose")).bytes).body;
  await eventually(() => field("Position").inputValue()).toBe(String(frames.length - 1));
});

it("keeps the glossary of signs out of English translations", async () => {
  const { page, go, field, texts, button, drop } = await openPage(`${url}/#glossary`);
  await button("New").click();
  await field("Name").fill("Signs");
  await page.keyboard.press("Enter");
  await texts("select").toEqual([expect.stringContaining("Signs (0)")]);
  await drop("signs.tsv", "宮崎\t宮 先\n");
  await go("Sign");
  await field("Glossary of signs").selectOption({ label: "Signs (1)" });
  await field("Japanese").fill("宮崎です。");
  await texts(".sign strong").toEqual(["宮", "先"]);
  await go("Translate");
  await field("Japanese").fill("宮崎です。");
  await texts(".translation").toEqual([expect.stringContaining("Miyazaki")]);
});

it("switches language, and remembers it", async () => {
  const { page, button, texts } = await openPage(url);
  await button("日本語").click();
  await page.reload();
  await texts("nav a").toEqual(["翻訳", "用語集", "手話"]);
  expect([await page.title(), await page.getAttribute("html", "lang")]).toEqual(["翻訳 · koyu", "ja"]);
});

it.each([
  ["en", "light", 1280],
  ["ja", "dark", 1280],
  ["en", "dark", 320],
  ["ja", "light", 320],
])("has no barrier in %s, %s, %i pixels wide", async (locale, colorScheme, width) => {
  const t = { en, ja }[locale];
  const user = await openPage(url, { locale, colorScheme, viewport: { width, height: 800 } });
  const { page, button, shown } = user;
  async function check(state: string) {
    await shown(state).first().waitFor();
    expect(await user.barriers(), state).toEqual([]);
  }
  await check(".empty");
  await button(t.example).click();
  await button(/^角田/).click();
  await check(".name-editor");
  await shown(".readings button").first().click();
  await check("mark[data-origin=glossary]");
  await user.drop("story.md", "# 一夜城\n\n角田さんは**犬山市**に住んでいます。\n");
  await check(".passage");
  await user.go(t.views.glossary);
  await check("table");
  await button(t.entry.edit("角田")).click();
  await check("dialog");
  await page.keyboard.press("Escape");
  await user.go(t.views.sign);
  await button(t.example).click();
  await check("canvas");
});
