import { expect, it } from "vitest";
import { release } from "./release.ts";
import { floats, withoutRow } from "./tensor.ts";

it("gives a tensor's memory back before any collection, also through two views of it", () => {
  const tensor = floats([64, 2 ** 18]);
  const held = process.memoryUsage().arrayBuffers;
  release([tensor, withoutRow(tensor, 0)]);
  expect(tensor.data.length).toBe(0);
  expect(held - process.memoryUsage().arrayBuffers).toBeGreaterThan(60 * 2 ** 20);
});
