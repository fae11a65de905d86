// Pages in a real Chromium. A test fails if its page throws, breaks the security policy or calls another address.
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../../scripts/chromium.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

export const MARKUP = '<img src=x onerror="throw 1">';

export async function openPage(url: string, options = {}) {
  const context = await browser.newContext({ locale: "en", reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on(
    "console",
    (line) => line.type() === "error" && !/^Failed to load/.test(line.text()) && faults.push(line.text()),
  );
  page.on("request", (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  const shown = (selector: string) => page.locator(selector).visible();
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  return {
    page,
    button,
    shown,
    field: (name: string) => page.getByLabel(name, { exact: true }).and(shown("input, textarea, select")),
    /** For `expect.poll`'s matchers: the texts of the visible elements that match. */
    texts: (selector: string) => eventually(() => shown(selector).allTextContents()),
    /** The view changes after the click has returned, and two views have fields of the same name. */
    async go(name: string) {
      const link = page.getByRole("link", { name, exact: true });
      await link.click();
      await link.and(page.locator("[aria-current=page]")).waitFor();
    },
    async download(name: string) {
      const [file] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
    },
    async drop(name: string, contents: string | Uint8Array) {
      const dataTransfer = await page.evaluateHandle(
        ([name, bytes]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([new Uint8Array(bytes)], name));
          return transfer;
        },
        [name, [...Buffer.from(contents)]],
      );
      for (const type of ["dragenter", "drop"]) await page.dispatchEvent("main", type, { dataTransfer });
    },
    /** axe's violations, with every rule of WCAG 2.2 AA and best practice, and whether the page scrolls sideways. */
    async barriers() {
      await page.evaluate(axe.source);
      return page.evaluate(async () => {
        const { violations } = await window.axe.run({ rules: { "target-size": { enabled: true } } });
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id}: ${node.html}: ${node.failureSummary}`),
        );
        return document.documentElement.scrollWidth > innerWidth ? [...found, "too wide"] : found;
      });
    },
  };
}

export const eventually = (read) => expect.poll(read, { timeout: 30_000 });
