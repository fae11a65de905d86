import fc from "fast-check";
import { expect, it } from "vitest";
import { findFixedSpans } from "../names/find-fixed-spans.ts";
import { segment } from "./segment.ts";

const segmentsOf = (text) => segment(text, findFixedSpans(text, []));
const translated = (text) =>
  segmentsOf(text)
    .filter(({ role }) => role === "translated")
    .map(({ start, end }) => text.slice(start, end));

it.each([
  ["おはよう。会議だよ!本当?", ["おはよう。", "会議だよ!", "本当?"]],
  ["「行く。待て。」と言った。次だ。", ["「行く。待て。」と言った。", "次だ。"]],
  ["「行く。待て。」", ["行く。", "待て。"]],
  ["「行くよ」「待って」", ["行くよ", "待って"]],
  ["「やあ」「どうも」「元気」", ["やあ", "どうも", "元気"]],
  ["「赤」「青」の二色", ["「赤」「青」の二色"]],
  ["行くぞ!と叫んだ。", ["行くぞ!と叫んだ。"]],
  ["「閉じない。次の文。", ["「閉じない。", "次の文。"]],
  ["  ■ 見出し😊", ["見出し"]],
  ["<i>こんにちは</i>", ["こんにちは"]],
  ["<i><b>猫</b>が好き</i>", ["<b>猫</b>が好き"]],
  ["名前\t住所\n次の行", ["名前", "住所", "次の行"]],
  ["https://example.com/?a=1!bを見て。", ["https://example.com/?a=1!bを見て。"]],
])("cuts %j into %j", (text, expected) => expect(translated(text)).toEqual(expected));

it("covers any text once, in segments that the model can take", () => {
  const unit = fc.constantFrom(..."犬は、。「」()!? \t★𠮷", "{x}", "<b>", "25円", "あ".repeat(70), "A,".repeat(15));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 60, size: "max" }), (text) => {
      const segments = segmentsOf(text);
      expect(segments.map(({ start, end }) => text.slice(start, end)).join("")).toBe(text);
      expect(segments.flatMap(({ spans }) => spans)).toEqual(findFixedSpans(text, []));
      for (const { start, end, spans, role } of segments) {
        expect(text.slice(start, end).isWellFormed()).toBe(true);
        expect(spans.every((span) => span.start >= start && span.end <= end)).toBe(true);
        if (role !== "translated") continue;
        expect(spans.length).toBeLessThanOrEqual(12);
        expect(end - start).toBeLessThanOrEqual(110);
      }
    }),
    { numRuns: 500 },
  );
});
