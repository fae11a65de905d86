import fc from "fast-check";
import { expect, it } from "vitest";
import { TermMap } from "./term-map.ts";

it("agrees with Map", () => {
  const term = fc.string({ unit: fc.constantFrom(..."犬山市𠮷a"), maxLength: 4 });
  fc.assert(
    fc.property(fc.array(term, { maxLength: 300, size: "max" }), term, (terms, other) => {
      const [ours, map] = [new TermMap(), new Map()];
      for (const [index, one] of terms.entries()) for (const each of [ours, map]) each.set(one, index);
      expect([ours.terms, ours.values]).toEqual([[...map.keys()], [...map.values()]]);
      for (const one of [...terms, other]) expect(ours.get(one)).toBe(map.get(one));
    }),
  );
});
