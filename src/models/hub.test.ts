import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { scratchFolder } from "../../test/support/files.ts";
import { COMMIT, startHub } from "../../test/support/mock-hub.ts";
import { locateModel } from "./hub.ts";

const at = scratchFolder();
at("config.json", "{}");
at("second.bin", "weights");

it("downloads a model once, into the hub's cache layout", async () => {
  const requests = await startHub(at("once"), { "owner/model": at() });
  const folder = await locateModel("owner/model", ["config.json"]);
  expect(folder).toBe(at(`once/models--owner--model/snapshots/${COMMIT}`));
  expect(readFileSync(join(folder, "config.json"), "utf8")).toBe("{}");
  await locateModel("owner/model", ["config.json"]);
  await expect(locateModel("./absent/folder", ["config.json"])).rejects.toThrow("no such model folder");
  expect(requests).toHaveLength(2);
  await expect(locateModel("owner/absent", ["config.json"])).rejects.toThrow("the hub answered 404");
});

it("takes the first choice that exists, and remembers what does not", async () => {
  const requests = await startHub(at("choices"), { "owner/model": at() });
  vi.stubEnv("HF_TOKEN", "secret");
  const locate = () => locateModel("owner/model", ["config.json", ["first.bin", "second.bin"]], ["extra.json"]);
  expect(readdirSync(await locate())).toEqual(["config.json", "second.bin"]);
  expect(requests.splice(0).map(({ authorization }) => authorization)).toEqual(Array(5).fill("Bearer secret"));
  await locate();
  await expect(locateModel("owner/model", ["first.bin"])).rejects.toThrow("it has no first.bin");
  expect(requests).toEqual([]);
});

it("offline, does without an optional file and names a needed one", async () => {
  const requests = await startHub(at("offline"), { "owner/model": at() });
  const folder = await locateModel("owner/model", ["config.json"]);
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  expect(await locateModel("owner/model", ["config.json"], ["second.bin"])).toBe(folder);
  await expect(locateModel("owner/model", ["second.bin"])).rejects.toThrow("second.bin is not cached");
  expect(requests).toHaveLength(2);
});
