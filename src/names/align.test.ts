import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { spanOf } from "../japanese/span.ts";
import { POINTER_COLUMNS } from "../models/aligner.ts";
import { alignNames } from "./align.ts";
import { pairWindows } from "./pair-windows.ts";
import { ENGLISH_SPANS, targetSpans } from "./target-spans.ts";

/** Points at the words that `words` lists for each marked name, with the probability given. */
const pointer = (words) => ({
  point: async (requests) =>
    requests.map(({ source, target }) => {
      const pieces = Array.from(target.matchAll(/ ?(?:\w+|\S)/g), spanOf);
      const rows = pieces.flatMap(({ start, end }) => {
        const row = Array(POINTER_COLUMNS).fill(1e-4);
        for (const mark of source.slots)
          row[1 + mark.slot] =
            words[source.text.slice(mark.start, mark.end)]?.[target.slice(start, end).trim()] ?? 1e-4;
        return row.map(Math.log);
      });
      return { pieces, logProbabilities: Float32Array.from(rows) };
    }),
});

async function align(aligner, source, names, target, options = {}, spellings = {}) {
  const spans = names.map((name) => ({
    start: source.indexOf(name),
    end: source.indexOf(name) + name.length,
    spellings: spellings[name],
  }));
  const [aligned] = await alignNames(aligner, [{ source, names: spans, target }], options);
  return aligned.map((span) => span && { ...span, text: target.slice(span.start, span.end) });
}

describe("the pointer", () => {
  it("finds a name that was translated literally, across a doubtful word", async () => {
    const [span] = await align(
      pointer({ 一夜城: { One: 0.99, Night: 0.4, Castle: 0.99 } }),
      "一夜城を見た",
      ["一夜城"],
      "I saw One Night Castle.",
    );
    expect(span.text).toBe("One Night Castle");
    expect(span.confidence).toBeGreaterThan(0.9);
  });

  it("has no faith in a name that was dropped", async () => {
    expect((await align(pointer({}), "蓮見が来た", ["蓮見"], "He came."))[0].presence).toBeLessThan(0.01);
  });

  it("lets spelling settle a doubt", async () => {
    const unsure = pointer({ 蓮見: { Kato: 0.6, Hasumy: 0.4 } });
    const asked = [unsure, "蓮見と加藤", ["蓮見"], "Kato and Hasumy", {}];
    expect(await align(...asked)).toMatchObject([{ text: "Kato" }]);
    expect(await align(...asked, { 蓮見: ["Hasumi"] })).toMatchObject([{ text: "Hasumy" }]);
  });

  it("gives a span to the surer of two names", async () => {
    const both = pointer({ 甲: { Ko: 0.7, Otsu: 0.8 }, 乙: { Otsu: 0.99 } });
    expect(await align(both, "甲と乙", ["甲", "乙"], "Ko and Otsu")).toMatchObject([{ text: "Ko" }, { text: "Otsu" }]);
  });

  it("finds both mentions of a name that the model can't tell apart", async () => {
    const names = [
      { start: 0, end: 1 },
      { start: 2, end: 3 },
    ];
    const [spans] = await alignNames(pointer({ 甲: { Ko: 0.49 } }), [{ source: "甲と甲", names, target: "Ko and Ko" }]);
    expect(spans.map(({ start, confidence }) => [start, confidence > 0.9])).toEqual([
      [0, true],
      [7, true],
    ]);
  });

  it("serves more names than there are slots", async () => {
    const names = [..."子丑寅卯辰巳午未申酉戌亥甲乙丙"];
    const english = names.map((_, index) => `N${index}`);
    const each = pointer(Object.fromEntries(names.map((name, index) => [name, { [english[index]]: 0.99 }])));
    expect((await align(each, names.join("と"), names, english.join(" and "))).map(({ text }) => text)).toEqual(
      english,
    );
  });
});

describe("equation 2", () => {
  // The right span is the likelier translation of the name, but only just, and taking it out leaves a likely rest.
  const PROBABILITIES = { 宮崎: { "宮 先": 0.5, 宮: 0.45 }, 雨: { "場所 雨": 0.6, "先 場所 雨": 0.1 } };
  const aligner = {
    likelihoods: async (requests) =>
      requests.map(({ source, targets }) =>
        Float32Array.from(targets, (target) => Math.log(PROBABILITIES[source][target] ?? 0.01)),
      ),
  };
  const rule = { word: /\S+/g, joint: /^ $/, mayBegin: () => true, mayEnd: (word) => word !== "場所" };

  it.each([
    ["printed", "宮"],
    ["added", "宮 先"],
    ["logs", "宮 先"],
  ])("in the form %s picks %s", async (form, text) => {
    expect(await align(aligner, "宮崎雨", ["宮崎"], "宮 先 場所 雨", { form, rule })).toMatchObject([{ text }]);
  });
});

it("offers whole words, and no span that a function word ends or a bracket cuts", () => {
  const text = "the Bank of Japan's (BOJ)";
  expect(targetSpans(text, ENGLISH_SPANS).map(({ start, end }) => text.slice(start, end))).toEqual([
    "Bank",
    "Bank of Japan",
    "Japan",
    "BOJ",
  ]);
});

describe("windows of a long pair", () => {
  it("cover both sides in order", () => {
    const long = (units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 300, size: "max" });
    fc.assert(
      fc.property(long(["あいうえお", "、", "。", "「", "」"]), long(["word", " ", ". ", ", "]), (source, target) => {
        const windows = pairWindows(`あ${source}`, target, []);
        const joined = (side, text) =>
          windows.map((window) => text.slice(window[side].start, window[side].end)).join("");
        expect([joined("source", `あ${source}`), joined("target", target)]).toEqual([`あ${source}`, target]);
      }),
    );
  });

  it("keep sentences with their translations", () => {
    const lengths = fc.sample(fc.integer({ min: 8, max: 30 }), 300);
    const source = lengths.map((length, index) => `${index}${"あい".repeat(length)}。`).join("");
    const target = lengths.map((length, index) => `${index}${" word".repeat(length + (index % 3) - 1)}.`).join(" ");
    for (const window of pairWindows(source, target, []))
      expect(target.slice(window.target.start, window.target.end).match(/\d+/g)).toEqual(
        source.slice(window.source.start, window.source.end).match(/\d+/g),
      );
  });
});
