import fc from "fast-check";
import { expect, it } from "vitest";
import { END } from "../../models/special-tokens.ts";
import { prefixTrees } from "./prefix-trees.ts";

const sequences = fc.array(fc.array(fc.integer({ min: 20, max: 22 }), { maxLength: 6 }), { maxLength: 30 });

it("spells every sequence along its path, in trees of any size", () =>
  fc.assert(
    fc.property(sequences, fc.integer({ min: 1, max: 40 }), (given, size) => {
      const spelt = [];
      for (const { nodes, paths } of prefixTrees(given, size)) {
        for (const { sequence, nodes: path, next } of paths) {
          expect(path.map((node) => nodes[node].depth)).toEqual([...path.keys()]);
          expect(path.slice(1).map((node) => nodes[node].parent)).toEqual(path.slice(0, -1));
          spelt[sequence] = path.slice(1).map((node) => nodes[node].token);
          expect(next).toEqual([...spelt[sequence], END]);
        }
      }
      expect(spelt).toEqual(given);
    }),
  ));

it("has one node for each distinct prefix", () =>
  fc.assert(
    fc.property(sequences, (given) => {
      const prefixes = given.flatMap((tokens) => [0, 1, 2, 3, 4, 5, 6].map((end) => tokens.slice(0, end).join()));
      expect(prefixTrees(given, 1000).flatMap(({ nodes }) => nodes)).toHaveLength(new Set(prefixes).size);
    }),
  ));
