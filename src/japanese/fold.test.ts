import fc from "fast-check";
import { expect, it } from "vitest";
import { fold, foldWithOffsets } from "./fold.ts";

it.each([
  ["ｶﾞﾝﾀﾞはＪＲ九州", "ガンダはJR九州"],
  ["か\u3099き\u3099", "がぎ"],
  ["葛\u{e0100}飾", "葛飾"],
  ["㈱青葉　１２", "(株)青葉 12"],
  ["10²と①5……", "10²と①5……"],
])("folds %s to %s", (given, folded) => expect(fold(given)).toBe(folded));

it("maps each folded character back to text that folds to it", () => {
  const unit = fc.constantFrom("ｶ", "ﾞ", "ﾊ", "ﾟ", "Ａ", "㈱", "𠮷", "か", "\u3099", "\u200b", "a", "　");
  fc.assert(
    fc.property(fc.string({ unit }), (given) => {
      const { text, original } = foldWithOffsets(given);
      expect(text).toBe(fold(given));
      for (const { 0: character, index } of text.matchAll(/./gu)) {
        const { start, end } = original({ start: index, end: index + character.length });
        expect(fold(given.slice(start, end))).toContain(character);
      }
    }),
  );
});
