// Opens the web page in Chromium, on a server of its own with the bundled model and no glossary.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { createTranslator } from "../src/index.ts";
import { startServer } from "../src/server/server.ts";
import { launchChromium } from "./chromium.ts";

export async function withPage(use: (page: Page) => Promise<void>): Promise<void> {
  const browser = await launchChromium();
  const dataDir = mkdtempSync(join(tmpdir(), "koyu-page-"));
  const translator = await createTranslator({ threads: 1 });
  const limits = { queue: 200_000, keepDocuments: 60 };
  const server = await startServer(translator, { host: "127.0.0.1", port: 0, dataDir, version: "", ...limits });
  try {
    const page = await browser.newPage({ viewport: { width: 1120, height: 780 }, locale: "en" });
    await page.goto(server.url);
    await use(page);
  } finally {
    await browser.close();
    await server.close();
    await translator.close();
    rmSync(dataDir, { recursive: true });
  }
}
