import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { scratchFolder } from "../../test/support/files.ts";
import { locateModel } from "./hub.ts";

const at = scratchFolder();
const COMMIT = "a".repeat(40);

it("downloads a model once, into the hub's cache layout", async () => {
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    response.writeHead(url.startsWith("/owner/model/") ? 200 : 404, { "x-repo-commit": COMMIT }).end(url);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close() && vi.unstubAllEnvs());
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${server.address().port}`)
    .stubEnv("HF_HUB_CACHE", at())
    .stubEnv("HF_HUB_OFFLINE", "")
    .stubEnv("HF_TOKEN", "");

  const folder = await locateModel("owner/model", ["config.json"]);
  expect(folder).toBe(at(`models--owner--model/snapshots/${COMMIT}`));
  expect(readFileSync(join(folder, "config.json"), "utf8")).toBe(`/owner/model/resolve/${COMMIT}/config.json`);
  await locateModel("owner/model", ["config.json"]);
  await expect(locateModel("./absent/folder", ["config.json"])).rejects.toThrow("no such model folder");
  expect(requests).toHaveLength(2);
  await expect(locateModel("owner/absent", ["config.json"])).rejects.toThrow("the hub answered 404");
});
