import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";

export const COMMIT = "a".repeat(40);

/** Serves each model's folder as the hub does, for the length of a test. It gives the list of requests so far. */
export async function startHub(cache: string, models: Record<string, string>) {
  const requests = [];
  const server = createServer(({ url, headers }, response) => {
    requests.push({ url, authorization: headers.authorization });
    const [, name, file] = /^\/(.+)\/resolve\/\w+\/(.+)$/.exec(url);
    const path = models[name] && join(models[name], file);
    if (path && existsSync(path)) response.writeHead(200, { "x-repo-commit": COMMIT }).end(readFileSync(path));
    else response.writeHead(404).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${server.address().port}`)
    .stubEnv("HF_HUB_CACHE", cache)
    .stubEnv("HF_HUB_OFFLINE", "")
    .stubEnv("HF_TOKEN", "");
  return requests;
}
