import fc from "fast-check";
import { expect, it } from "vitest";
import { Random } from "../tensor/random.ts";
import { BeamSearch } from "./beam-search.ts";

const END = 0;

/** `model` gives the probabilities of the next token. */
function search(model, options) {
  const state = new BeamSearch({
    beam: 2,
    end: END,
    longest: 20,
    required: [],
    once: new Set(),
    constrained: false,
    ...options,
  });
  while (state.beams.length > 0) {
    const scores = state.beams.map(({ tokens }) => model(tokens).map(Math.log));
    const likeliest = (beam, visit) => {
      for (const [token, score] of [...scores[beam].entries()].sort((a, b) => b[1] - a[1]).slice(0, 4))
        visit(token, score);
    };
    state.advance({ likeliest, of: (beam, token) => scores[beam][token] });
  }
  return state.best.tokens;
}

// 1 is the likelier start, but only 2 leads on to something likely.
const gardenPath = (tokens) =>
  ({ "": [0.01, 0.55, 0.43, 0.01], 1: [0.4, 0.1, 0.2, 0.3], 2: [0.01, 0.01, 0.01, 0.97] })[tokens.join()] ?? [
    0.97, 0.01, 0.01, 0.01,
  ];

it("finds with two beams what one beam misses", () => {
  expect(search(gardenPath, { beam: 1 }).slice(0, 1)).toEqual([1]);
  expect(search(gardenPath)).toEqual([2, 3]);
});

it("prefers a translation that holds the required token", () => {
  expect(search(gardenPath, { required: [[1]] })).toEqual([1, 3]);
});

it("with one beam, ends as soon as the end is likeliest", () => {
  const hesitant = (tokens) => ({ 0: [0, 0.1, 0], 1: [0.5, 0, 0.49] })[tokens.length] ?? [1, 0, 0];
  expect(search(hesitant, { beam: 1 })).toEqual([1]);
  expect(search(hesitant)).toEqual([1, 2]);
});

it("takes the longer translation where the model's habits ask for it", () => {
  const terse = (tokens) => ({ 0: [0, 0.5, 0], 1: [0.7, 0, 0.3] })[tokens.length] ?? [1, 0, 0];
  expect(search(terse)).toEqual([1]);
  expect(search(terse, { habits: { lengthExponent: 1.5 } })).toEqual([1, 2]);
});

it("avoids banned tokens and phrases", () => {
  expect(search(gardenPath, { banned: [[2]] })).not.toContain(2);
  expect(search(gardenPath, { banned: [[2, 3]] })).toEqual([1, 3]);
});

it("never gives an empty translation", () => {
  expect(search(() => [0.98, 0.015, 0.005])).toEqual([1]);
});

it("breaks out of a loop", () => {
  const looping = () => [0.02, 0.96, 0.01, 0.01];
  expect(search(looping, { longest: 50 }).join("")).not.toContain("11111");
});

it.each([
  ["any token may echo", {}, [1, 1]],
  ["it may echo", { mayEcho: new Set([1]) }, [1, 1]],
  ["only others may", { mayEcho: new Set([2]) }, [1, 2]],
])("follows a token with the right one where %s", (_, habits, expected) => {
  const echoing = (tokens) => ({ 0: [0, 1, 0], 1: [0, 0.7, 0.3] })[tokens.length] ?? [1, 0, 0];
  expect(search(echoing, { habits })).toEqual(expected);
});

it("holds every required phrase when constrained, and each slot once, whatever the model", () => {
  const phrase = fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(
      fc.nat(),
      fc.subarray([9, 10, 11]),
      fc.array(phrase, { maxLength: 3 }),
      fc.nat(3),
      (seed, slots, phrases, spare) => {
        const model = (tokens) => {
          const random = new Random(seed, ...tokens);
          return Array.from({ length: 12 }, () => (random.uniform() ** 4 + 1e-6) / 12);
        };
        const required = [...slots.map((slot) => [slot]), ...phrases];
        const longest = required.flat().length + spare + 1;
        const tokens = search(model, { required, once: new Set(slots), constrained: true, beam: 3, longest });
        for (const slot of slots) expect(tokens.filter((token) => token === slot)).toHaveLength(1);
        for (const wanted of phrases) expect(`,${tokens},`).toContain(`,${wanted},`);
        expect(tokens.length).toBeLessThanOrEqual(longest);
      },
    ),
  );
});

it("leaves beams empty rather than fill them with hypotheses far behind the leader", () => {
  const state = new BeamSearch({ beam: 4, end: END, longest: 9, required: [], once: new Set(), constrained: false });
  const likeliest = (_, visit) => [0.7, 0.29, 0.006, 0.004].map((share, index) => visit(index + 1, Math.log(share)));
  state.advance({ likeliest, of: () => -20 });
  expect(state.beams.map(({ tokens }) => tokens)).toEqual([[1], [2]]);
});
