import fc from "fast-check";
import { expect, it } from "vitest";
import { scratchFolder } from "../../test/support/files.ts";
import { parseGlosses } from "./gloss-notation.ts";
import { readGlossPairs } from "./read-gloss-pairs.ts";

const at = scratchFolder();

it.each([
  ["N, 天気, p t 3, 落ち着く 1, [頭を下げる], N", ["N", "天気", "pt3", "落ち着く1", "[頭を下げる]", "N"]],
  ["Ｎ，ｐｔ３、天気，，", ["N", "pt3", "天気"]],
  ["MORGEN  poss-EUCH WIE-AUSSEHEN", ["MORGEN", "poss-EUCH", "WIE-AUSSEHEN"]],
  ["雨 [眉, 上げる] 降る", ["雨", "[眉,上げる]", "降る"]],
  ["THANK YOU, pt 2", ["THANK-YOU", "pt2"]],
  ["", []],
])("parses %j", (text, glosses) => expect(parseGlosses(text)).toEqual(glosses));

it("reads back what it writes in either notation", () => {
  const glosses = fc.array(fc.constantFrom("N", "pt3", "守る1", "[頭を下げる]", "IN-KOMMEND", "サノ"));
  fc.assert(
    fc.property(
      glosses,
      fc.constantFrom(", ", ",", " "),
      (list, by) => void expect(parseGlosses(list.join(by))).toEqual(list),
    ),
  );
});

it.each([
  ["plain.tsv", "雨です。\t雨, N\n晴れ。\t晴れ 1\n風。\t風, N"],
  ["spaces.tsv", "de\tgloss\n雨です。\t雨 N\n晴れ。\t晴れ1\n風。\t風 N"],
  [
    "saved.tsv",
    "\ufeffコーパス\r\n\r\nID\t手話\t日本語\r\n1\t雨，Ｎ\t雨です。\r\n\t\t\r\n2\t晴れ１\t晴れ。\r\n3\t風，Ｎ\t風。\r\n",
  ],
  ["quoted.tsv", '"ja"\t"gloss"\n"雨です。"\t"雨, N"\n晴れ。\t晴れ1\n風。\t"風, N"'],
  ["rows.jsonl", '{"ja":"雨です。","gloss":"雨,N"}\n{"ja":"晴れ。","gloss":"晴れ1"}\n{"ja":"風。","gloss":"風,N"}'],
])("reads %s", async (name, text) => {
  expect((await readGlossPairs(at(name, text))).map(({ ja, en }) => `${ja}${en}`)).toEqual([
    "雨です。雨 N",
    "晴れ。晴れ1",
    "風。風 N",
  ]);
});

it.each([
  ["a.tsv", "雨\t雨\n風", "a.tsv:2: expected text and its glosses"],
  ["b.tsv", "雨\t,", "b.tsv:1: expected text and its glosses"],
  ["c.tsv", "1\t雨\t雨", "c.tsv:1: more than two columns"],
  ["d.jsonl", '{"ja":"雨","en":"rain"}', "d.jsonl:1: gloss"],
])("names the fault in %s", (name, text, cause) => expect(readGlossPairs(at(name, text))).rejects.toThrow(cause));
