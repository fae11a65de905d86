import { expect, it } from "vitest";
import { spellingSimilarity, styleKey } from "./romanization-key.ts";

it.each([
  ["Fujii", "Huzii", "Fujī"],
  ["Shimbashi", "Sinbasi", "SHIN-BASHI"],
  ["Hatchōbori", "Hacchoubori", "Hattyôbori"],
  ["Ohtsuka", "Ōtsuka", "Ootuka"],
  ["Jun'ichirō", "Zyunitirou", "Jyunichiro"],
])("%s, %s and %s are one name", (...spellings) => expect(new Set(spellings.map(styleKey)).size).toBe(1));

it("tells readings apart", () => expect(styleKey("Yamazaki")).not.toBe(styleKey("Yamasaki")));

it("finds the nearest spelling, in either order", () => {
  expect(spellingSimilarity("YAMADA Tarō", ["Kobe", "Taro Yamada"])).toBe(1);
  expect(spellingSimilarity("Kobi", ["Kobe"])).toBe(0.75);
});
