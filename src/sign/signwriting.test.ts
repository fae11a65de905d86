import { expect, it } from "vitest";
import { scratchFolder } from "../../test/support/files.ts";
import { lettersOf } from "./fingerspelling.ts";
import { readSignWritingTable, writeLetter } from "./signwriting.ts";

const at = scratchFolder();
// Well-formed signs for the test's sake, and not those of any alphabet.
const ROWS = [
  ["は", "M510x510S10000490x490"],
  ["や", "M510x510S10100490x490"],
  ["ゆ", "M510x510S10200490x490"],
  ["ゃ", "M510x520S10100490x500S22b00490x480"],
  ["ﾞ", "M505x505S22c00495x495"],
  ["ﾟ", "M505x505S22d00495x495"],
];
const table = await readSignWritingTable(at("table.tsv", `char\tfsw\n${ROWS.map((row) => row.join("\t")).join("\n")}`));

it("spells voiced, small and long kana", () => {
  expect(lettersOf("ばﾊﾟ・ッーヴA")).toEqual([
    { letter: "バ", parts: ["ハ", "゛"] },
    { letter: "パ", parts: ["ハ", "゜"] },
    { letter: "ッ", parts: ["ツ", "small"] },
    { letter: "ー" },
    { letter: "ヴ", parts: ["ウ", "゛"] },
    { letter: "a" },
  ]);
});

it.each([
  ["ハ", "M510x510S10000490x490"],
  ["バ", "M516x510S10000484x490S22c00506x495"],
  ["パ", "M516x510S10000484x490S22d00506x495"],
  ["ャ", "M510x520S10100490x500S22b00490x480"],
  ["ュ", "M518x510S10200482x490S22b00504x493"],
  ["ー", undefined],
  ["ガ", undefined],
])("writes %s", (kana, sign) => expect(writeLetter(lettersOf(kana)[0], table).fsw).toBe(sign));

it("reads the same table from JSON, and from SignWriting in Unicode", async () => {
  const json = JSON.stringify(Object.fromEntries(ROWS.map(([letter, sign]) => [letter, [sign]])));
  expect(await readSignWritingTable(at("table.json", json))).toEqual(table);
  const { swu, fsw } = writeLetter({ letter: "ハ" }, table);
  expect(swu).toMatch(/^\u{1d803}/u);
  expect((await readSignWritingTable(at("unicode.csv", `ハ,${swu}`))).get("ハ")).toBe(fsw);
});

it("names a row without a sign", async () => {
  await expect(readSignWritingTable(at("bad.tsv", `${ROWS[0].join("\t")}\nや\tyes`))).rejects.toThrow(
    "bad.tsv:2: ヤ has no sign",
  );
});

it("spells a word that is also a property of every object", () => {
  expect(lettersOf("constructor")).toHaveLength(11);
});
