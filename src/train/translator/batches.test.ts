import fc from "fast-check";
import { expect, it } from "vitest";
import { bucket } from "./batches.ts";

it("puts every example in one batch, within the token budget", () => {
  const length = fc.integer({ min: 1, max: 40 });
  const example = fc
    .tuple(length, length)
    .map(([source, target]) => ({ source: { ids: Array(source), marks: [] }, target: Array(target) }));
  fc.assert(
    fc.property(fc.array(example, { size: "large" }), (examples) => {
      const batches = bucket(examples, 100);
      expect(batches.flat()).toHaveLength(examples.length);
      expect(new Set(batches.flat()).size).toBe(examples.length);
      for (const batch of batches) {
        const longest = (lengthOf) => Math.max(...batch.map(lengthOf));
        const padded = longest(({ source }) => source.ids.length) + longest(({ target }) => target.length + 1);
        expect(batch.length * padded).toBeLessThanOrEqual(200);
      }
    }),
  );
});
