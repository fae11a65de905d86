import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** A folder that is removed after the test file. `at(name)` is a path in it, and `at(name, contents)` writes the file too. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "koyu-test-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name = "", contents?: string | Uint8Array) => {
    if (contents !== undefined) writeFileSync(join(folder, name), contents);
    return join(folder, name);
  };
}
