// What long texts and large glossaries cost the web page, in CPU time of the browser's main thread. Build first.
import { withPage } from "../scripts/with-page.ts";

const LINE = "角田さんは犬山市に住んでいます。今夜は白鷺館に泊まります。\n";
const KEYSTROKES = 10;

await withPage(async (page) => {
  page.setDefaultTimeout(600_000);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  async function spent(): Promise<number> {
    await page.evaluate("new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))");
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  }
  async function time(label: string, work: () => Promise<unknown>, times = 1): Promise<void> {
    const before = await spent();
    for (let done = 0; done < times; done++) await work().then(spent);
    console.log(`${label}: ${Math.round(((await spent()) - before) / times)} ms`);
  }

  for (const characters of [500, 5000, 49_900]) {
    await page.reload();
    await page.locator(".source-box textarea").evaluate(
      (box, text) => {
        Object.assign(box, { value: text }).dispatchEvent(new Event("input"));
        box.focus();
      },
      LINE.repeat(characters / LINE.length),
    );
    await page.locator(".names").waitFor();
    await time(`a keystroke in ${characters} characters`, () => page.keyboard.press("a"), KEYSTROKES);
  }

  await page.reload();
  await page.getByRole("link", { name: "Glossary" }).click();
  for (const entries of [20_000, 200_000]) {
    const buffer = Buffer.from(Array.from({ length: entries }, (_, at) => `村${at}号,Village ${at}\n`).join(""));
    await page.locator("[type=file]").last().setInputFiles({ name: "villages.csv", mimeType: "text/csv", buffer });
    await page.getByText(`of ${entries.toLocaleString("en")}`).waitFor();
    const turn = (): Promise<unknown> =>
      Promise.all([page.waitForResponse(/entries/), page.locator("[aria-label='Next page']").dispatchEvent("click")]);
    await time(`a page of a glossary of ${entries} entries`, turn, 5);
  }
});
