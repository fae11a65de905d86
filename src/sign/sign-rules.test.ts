import { expect, it } from "vitest";
import { targetSpans } from "../names/target-spans.ts";
import { DEFAULT_RULES, glossSpans, signRulesSchema } from "./sign-rules.ts";
import { judgeSpan } from "./span-errors.ts";

const spansOf = (text, rules) => targetSpans(text, glossSpans(rules)).map(({ start, end }) => text.slice(start, end));

it.each([
  ["N 宮 先 pt3 [頭を下げる]", ["宮", "宮 先", "先"]],
  ["宮 N 先", ["宮", "宮 N 先", "先"]],
  ["宮 場所2 周辺", ["宮"]],
  ["サノ 彼女", ["サノ"]],
  ["みんな 党", ["みんな 党", "党"]],
])("lets a name in %s be %j", (text, spans) => expect(spansOf(text, DEFAULT_RULES)).toEqual(spans));

it("takes other lists", () => {
  expect(spansOf("IX BERLIN REGION N", signRulesSchema.parse({ function: ["IX"], range: ["REGION"] }))).toEqual([
    "BERLIN",
    "BERLIN REGION N",
    "REGION N",
    "N",
  ]);
});

it.each([
  ["宮 先", "exact"],
  ["宮 先 場所", "class"],
  ["宮 先 周辺", "range"],
  ["雨 宮 先", "longer"],
  ["先", "shorter"],
  ["先 雨", "overlapping"],
  ["雨", "elsewhere"],
  [undefined, "elsewhere"],
])("judges %s for 宮 先 to be %s", (found, verdict) =>
  expect(judgeSpan(found, "宮 先", /\S+/g, DEFAULT_RULES)).toBe(verdict),
);
