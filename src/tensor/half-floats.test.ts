import { expect, it } from "vitest";
import { fromBfloat16, fromFloat16 } from "./half-floats.ts";

it("widens normal, subnormal and infinite values", () => {
  const float16 = Uint16Array.of(0x3c00, 0xc100, 0x7bff, 0x0001, 0x8000, 0xfc00, 0x7e00);
  expect([...fromFloat16(float16)]).toEqual([1, -2.5, 65504, 2 ** -24, -0, -Infinity, Number.NaN]);
  expect([...fromBfloat16(Uint16Array.of(0x3f80, 0xc020, 0x7f80))]).toEqual([1, -2.5, Infinity]);
});
