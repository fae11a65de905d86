import { expect, it } from "vitest";
import { listPieces, shortlistSize } from "./shortlist.ts";
import { END } from "./special-tokens.ts";

it("lists the whole of a small vocabulary, and the end", () => {
  const shortlist = {
    common: { type: "uint16", dims: [3], data: Uint16Array.of(17, 16, 18) },
    related: { type: "uint16", dims: [1, 2], data: new Uint16Array(2) },
  };
  expect(listPieces(shortlist, [0], [END], shortlistSize(shortlist, 4))).toEqual([END, 17, 16, 18]);
});
