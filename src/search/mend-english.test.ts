import { expect, it } from "vitest";
import { mendEnglish, takesAn } from "./mend-english.ts";

it.each([
  ["catch the ball!", "Catch the ball!"],
  ["An sick man is at a inn.", "A sick man is at an inn."],
  ['He said " no" and " yes" ( twice).', 'He said "no" and "yes" (twice).'],
  ["It means 'a big river,' or ' <slot0>'s way'.", `It means "a big river," or "<slot0>'s way".`],
])("mends %s", (english, mended) => expect(mendEnglish(english, "文。")).toBe(mended));

it.each([
  "It is a one-way ticket to a european town.",
  "Wait an hour for a unicorn and an herb.",
  "Plan A is better than a and b.",
  'A 5" nail and "two words" here.',
  "<slot0> is an <slot1>.",
  `He said, "It means 'river.'"`,
  "The boys' and girls' rooms aren't here.",
])("leaves %s", (english) => expect(mendEnglish(english, "文。")).toBe(english));

it("keeps the single quotes of a source that has them", () =>
  expect(mendEnglish("Type '<slot0>'.", "'yes'と打つ。")).toBe("Type '<slot0>'."));

it("gives no capital to what is no sentence", () => expect(mendEnglish("stone wall", "石垣")).toBe("stone wall"));

it.each([
  ["Osaka", true],
  ["Ueno", true],
  ["Onegai", true],
  ["NHK", true],
  ["18", true],
  ["One Piece", false],
  ["Eurostar", false],
  ["United", false],
  ["JR", false],
])("knows the article of %s", (words, expected) => expect(takesAn(words)).toBe(expected));
