import { execFileSync } from "node:child_process";
import { chmodSync, lstatSync, readFileSync, symlinkSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { scratchFolder } from "../../test/support/files.ts";
import { writeAtomically } from "./write-atomically.ts";

const at = scratchFolder();
const onPosix = it.skipIf(process.platform === "win32");

onPosix("writes through a link, and keeps a private file private", async () => {
  chmodSync(at("private.txt", "old"), 0o600);
  symlinkSync(at("private.txt"), at("link.txt"));
  await writeAtomically(at("link.txt"), "new");
  expect([readFileSync(at("private.txt"), "utf8"), lstatSync(at("private.txt")).mode & 0o777]).toEqual(["new", 0o600]);
});

onPosix("writes into a pipe instead of replacing it", async () => {
  execFileSync("mkfifo", [at("pipe")]);
  const [received] = await Promise.all([readFile(at("pipe"), "utf8"), writeAtomically(at("pipe"), "text")]);
  expect([received, lstatSync(at("pipe")).isFIFO()]).toEqual(["text", true]);
});
