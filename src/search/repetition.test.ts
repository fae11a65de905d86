import { expect, it } from "vitest";
import { mendRepeats } from "./repetition.ts";

it.each([
  ["No, no no, no... no, no.", "No, no no, no."],
  ["Wait, wait, wait!", "Wait, wait, wait!"],
  ["No way.. Why?", "No way... Why?"],
  ["That is ....", "That is..."],
  ["Well. . . fine.", "Well... fine."],
])("mends %s", (text, mended) => expect(mendRepeats(text)).toBe(mended));

it.each([
  "It was in the U.S..",
  "Count 1..10 in 1.5 days.",
  "See ../docs.",
  "It is done. .NET is next.",
  "Well...fine.",
])("leaves %s", (text) => expect(mendRepeats(text)).toBe(text));
