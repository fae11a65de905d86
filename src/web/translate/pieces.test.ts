import fc from "fast-check";
import { expect, it } from "vitest";
import { piecesOf } from "./pieces.ts";

it("cuts each side in its own order, and leaves out a name that has no place", () => {
  const names = [
    { sourceSpan: [0, 2], targetSpan: [9, 13] },
    { sourceSpan: [3, 5], targetSpan: null },
    { sourceSpan: [6, 8], targetSpan: [0, 5] },
  ];
  const line = { source: "奈良で鹿島と𠮷に", text: "Yoshi in Nara", names };
  expect(piecesOf(line, "target")).toEqual([
    { text: "Yoshi", name: names[2] },
    { text: " in " },
    { text: "Nara", name: names[0] },
  ]);
  expect(piecesOf(line, "source").map(({ text }) => text)).toEqual(["奈良", "で", "鹿島", "と", "𠮷", "に"]);
});

it("loses and repeats no text, even where spans overlap or overrun", () => {
  const span = fc.tuple(fc.nat(12), fc.nat(5)).map(([start, length]) => [start, start + length]);
  fc.assert(
    fc.property(fc.string(), fc.array(fc.record({ targetSpan: fc.option(span) })), (text, names) => {
      const pieces = piecesOf({ source: "", text, names }, "target");
      expect(pieces.map((piece) => piece.text).join("")).toBe(text);
    }),
  );
});
