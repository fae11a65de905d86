import { expect, it } from "vitest";
import { TrackRecord } from "./track-record.ts";

const lines = (count, judgement, origin = "dictionary") =>
  Array(count).fill({ names: [{ origin, rendering: { judgement } }] });

it.each([
  ["wrong", "alone", []],
  ["suspect", "among right names", lines(10, "right")],
  ["suspect", "among right glossary terms", lines(10, "right", "glossary")],
  ["suspect", "where only the glossary differs", [...lines(10, "right"), ...lines(10, "wrong", "glossary")]],
  ["wrong", "in a poor translation", [...lines(10, "right"), ...lines(5, "wrong")]],
])("leaves a suspect name %s %s", (expected, _, earlier) => {
  const record = new TrackRecord();
  record.weigh(earlier);
  expect(record.weigh(lines(1, "suspect"))[0].names[0].rendering.judgement).toBe(expected);
});
