import { expect, it } from "vitest";
import { holdsName } from "./name-accuracy.ts";

it.each([
  ["I went to Kōbe.", "Kobe", true],
  ["I went to Koube.", "KOBE", true],
  ["Shimbashi's crowds", "Shin-bashi", true],
  ["the Kiyomizu dera temple", "Kiyomizudera", true],
  ["Mr. Ohtani", "Ōtani", true],
  ["Ryuukyuu", "Ryukyu", true],
  ["Kobeya bakery", "Kobe", false],
  ["Inuyama is a city", "Inuyama City", false],
])("%s holds %s: %s", (text, name, expected) => expect(holdsName(text, name)).toBe(expected));
