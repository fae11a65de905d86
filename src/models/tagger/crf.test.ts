import fc from "fast-check";
import { expect, it } from "vitest";
import { largestDifference, randomTensor } from "../../../test/support/tensors.ts";
import { Random } from "../../tensor/random.ts";
import { crfLoss, tagSearch } from "./crf.ts";
import { canFollow, entitiesOf, isOpen, tagsOf } from "./tags.ts";

const [LENGTH, COUNT] = [4, 9];
const sequences = Array.from({ length: COUNT ** LENGTH }, (_, n) =>
  Uint8Array.from(n.toString(COUNT).padStart(LENGTH, "0"), Number),
).filter((tags) => tags.every((tag, at) => canFollow(tags[at - 1] ?? 0, tag)) && !isOpen(tags[LENGTH - 1]));

it("agrees with trying every valid sequence, and with finite differences", () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(...sequences), (seed, gold) => {
      const random = new Random(seed);
      const given = {
        scores: randomTensor(random, LENGTH, COUNT).data,
        transitions: randomTensor(random, COUNT, COUNT).data,
      };
      const scoreOf = (tags) =>
        tags.reduce(
          (sum, tag, at) => sum + given.scores[at * COUNT + tag] + given.transitions[(tags[at - 1] ?? 0) * COUNT + tag],
          0,
        );
      const exactLoss = () =>
        Math.log(sequences.reduce((sum, tags) => sum + Math.exp(scoreOf(tags)), 0)) - scoreOf(gold);
      expect(scoreOf(tagSearch(given.transitions, COUNT)(given.scores))).toBeCloseTo(
        Math.max(...sequences.map(scoreOf)),
        5,
      );

      const gradient = { scores: new Float32Array(LENGTH * COUNT), transitions: new Float32Array(COUNT ** 2) };
      expect(crfLoss(given.scores, given.transitions, gold, 1, gradient)).toBeCloseTo(exactLoss(), 5);
      for (const [name, values] of Object.entries(given)) {
        const estimated = Array.from(values, (value, i) => {
          const [above, below] = [0.01, -0.01].map((step) => values.fill(value + step, i, i + 1) && exactLoss());
          values[i] = value;
          return (above - below) / 0.02;
        });
        expect(largestDifference(gradient[name], estimated)).toBeLessThan(1e-3);
      }
    }),
    { numRuns: 10 },
  );
});

it("turns tags into entities and back", () => {
  // The ways to cut four characters into names of two classes, and characters outside them.
  expect(sequences).toHaveLength(153);
  for (const tags of sequences) expect(tagsOf(entitiesOf(tags, ["a", "b"]), ["a", "b"], LENGTH)).toEqual(tags);
});
