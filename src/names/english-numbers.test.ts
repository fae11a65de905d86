import fc from "fast-check";
import { expect, it } from "vitest";
import { ONE, writeAmount } from "../japanese/numerals.ts";
import { heldAmounts, holdsNumber, statedAmounts } from "./english-numbers.ts";
import { findNumbers } from "./find-numbers.ts";

it.each([
  ["two hundred and five cats", [205]],
  ["twenty-five, then thirty", [25, 30]],
  ["one million three hundred thousand", [1_300_000]],
  ["$3.2 billion in 2018 and 14 more", [3_200_000_000, 2018, 14]],
  ["the twenty-first of 100 200", [21, 100, 200]],
  ["I'm here", []],
])("reads %s", (text, amounts) => expect(statedAmounts(text)).toEqual(amounts));

it("reads back every amount that koyu writes", () =>
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 99_999 }), fc.integer({ min: 0, max: 9 }), (digits, zeros) => {
      expect(statedAmounts(writeAmount(BigInt(digits) * 10n ** BigInt(zeros) * ONE))).toEqual([digits * 10 ** zeros]);
    }),
  ));

it.each([
  ["14時06分", "at 2:06 p.m.", true],
  ["14時06分", "at 2:60 p.m.", false],
  ["平成30年", "in Heisei 30", true],
  ["平成30年", "in 2019", false],
  ["20年", "over two decades", true],
  ["13年", "in 2013", true],
  ["2020/1/5", "on January 5, 2020", true],
  ["2000万円", "20 to 30 million yen", true],
  ["324人", "324,000 people", false],
  ["120円", "120 million yen", false],
])("%s is in %j: %s", (source, english, expected) => {
  const [{ start, end, target }] = findNumbers(source);
  expect(holdsNumber(heldAmounts(english), source.slice(start, end), target)).toBe(expected);
});
