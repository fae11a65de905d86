import fc from "fast-check";
import { expect, it } from "vitest";
import { decodeSafetensors, encodeSafetensors } from "./safetensors.ts";

const tensor = fc
  .oneof(
    fc.record({ type: fc.constant("float32"), data: fc.float32Array({ noNaN: true }) }),
    fc.record({ type: fc.constant("int8"), data: fc.int8Array() }),
    fc.record({ type: fc.constant("uint16"), data: fc.uint16Array() }),
    fc.record({ type: fc.constant("int64"), data: fc.bigInt64Array() }),
  )
  .map(({ type, data }) => ({ type, data, dims: [data.length] }));
const encode = (tensors) => Buffer.concat(encodeSafetensors({ tensors, metadata: { note: "固有" } }));

it("reads back what it wrote", () => {
  fc.assert(
    fc.property(fc.array(tensor), (list) => {
      const tensors = new Map(list.map((value, index) => [`t${index}`, value]));
      expect(decodeSafetensors(encode(tensors))).toMatchObject({ tensors, metadata: { note: "固有" } });
    }),
  );
});

it("notices a file cut anywhere, and any flipped bit of its tensors", () => {
  const file = encode(new Map([["w", { type: "float32", dims: [2, 2], data: Float32Array.of(1, 2, 3, 4) }]]));
  for (let length = 0; length < file.length; length++) {
    expect(() => decodeSafetensors(file.subarray(0, length))).toThrow("cut short");
  }
  for (let at = file.length - 16; at < file.length; at++) {
    expect(() => decodeSafetensors(Buffer.from(file.with(at, file[at] ^ 4)))).toThrow("checksum");
  }
});
