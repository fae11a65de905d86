import { expect, it } from "vitest";
import { mendRepeats } from "./repetition.ts";

it.each([
  ["No, no no, no... no, no.", "No, no no, no."],
  ["Wait, wait, wait!", "Wait, wait, wait!"],
  ["No way.. Why?", "No way... Why?"],
  ["That is ....", "That is..."],
  ["Well. . . fine.", "Well... fine."],
  ["It was in the U.S. in 1.5 days.", "It was in the U.S. in 1.5 days."],
])("mends %s", (text, mended) => expect(mendRepeats(text)).toBe(mended));
