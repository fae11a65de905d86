import fc from "fast-check";
import { expect, it } from "vitest";
import { decodeText } from "./read-text.ts";

it("gives the same text wherever UTF-8 is cut into chunks", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", "犬", "𠮷", "é", "\r\n", "\n", "\x1b"), size: "medium" });
  await fc.assert(
    fc.asyncProperty(text, fc.integer({ min: 1, max: 9 }), async (given, size) => {
      const bytes = Buffer.from(given);
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
        bytes.subarray(i * size, (i + 1) * size),
      );
      let decoded = "";
      for await (const piece of decodeText(chunks, "test")) decoded += piece;
      expect(decoded).toBe(given.replaceAll("\r\n", "\n"));
    }),
  );
});
