// Takes the README's picture of the web page. Build first.
import { withPage } from "./with-page.ts";

await withPage(async (page) => {
  await page.getByRole("button", { name: "Try an example" }).click();
  await page.getByRole("button", { name: "白鷺館" }).click();
  await page.getByLabel("Your own spelling").fill("Egret Hall");
  await page.keyboard.press("Enter");
  await page.locator(".translation mark[data-origin=glossary]").waitFor();
  await page.locator(".notice button").click();
  await page.locator(".translation mark", { hasText: "Tsunoda" }).click();
  await page.screenshot({ path: "docs/web.png", clip: { x: 0, y: 0, width: 1120, height: 690 } });
});
