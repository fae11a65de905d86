import { expect, it } from "vitest";
import { ALWAYS_LISTED } from "../../models/shortlist.ts";
import { RESERVED_TOKENS } from "../../models/special-tokens.ts";
import { learnShortlist } from "./learn-shortlist.ts";

const config = { encoder: { vocab_size: 3 }, decoder: { vocab_size: 400 } };
const everywhere = Array.from({ length: ALWAYS_LISTED }, (_, rank) => RESERVED_TOKENS.length + rank);
const [FREQUENT, TRANSLATION, UNSEEN] = [300, 301, 399];
const pairs = (count, id, ...pieces) =>
  Array(count).fill({ source: { ids: [id] }, target: [...everywhere, ...pieces] });

const examples = [
  ...pairs(2, 1, FREQUENT, TRANSLATION),
  ...pairs(2, 1, FREQUENT),
  ...pairs(1, 1),
  ...pairs(20, 2, FREQUENT),
];
const { common, related } = learnShortlist(examples, config);

it("relates a source piece to its translation, and not to a piece that is frequent anyway", () => {
  const row = related.data.subarray(related.dims[1], 2 * related.dims[1]);
  expect([...row].filter(Boolean)).toEqual([TRANSLATION]);
});

it("ranks every ordinary piece, the unseen ones last", () => {
  expect([...common.data.subarray(ALWAYS_LISTED, ALWAYS_LISTED + 2)]).toEqual([FREQUENT, TRANSLATION]);
  expect(common.data.at(-1)).toBe(UNSEEN);
  expect(common.data).toHaveLength(config.decoder.vocab_size - RESERVED_TOKENS.length);
});

it.each([1, 50])("lists a piece that is new to an earlier model, though all %i pairs hold it", (count) => {
  const tuned = learnShortlist(pairs(count, 1, UNSEEN), config, { common, related }).related;
  expect([...tuned.data.subarray(tuned.dims[1], 2 * tuned.dims[1])].filter(Boolean)).toEqual([TRANSLATION, UNSEEN]);
});
