import fc from "fast-check";
import { expect, it } from "vitest";
import { reversing, translatorOn, WORDS } from "../../../test/support/word-engines.ts";

const { text } = await translatorOn(reversing, {
  ドル屋: "A&B <i> {\\N} -->",
  松本城: "Matsumoto Castle",
  健太: "Kenta",
});

/** Cues are a second long, with no pause but where one is "". */
const srt = (cues) =>
  cues.map((cue, at) => cue && `${at + 1}\n00:00:${10 + at},000 --> 00:00:${11 + at},000 X1:4\n${cue}\n\n`).join("");

it.each([
  ["a sentence over cues", ["ねこといぬを", "とりとうま。"], ["horse bird", "dog cat."]],
  ["the same with an arrow", ["ねこといぬ→", "とりとうま"], ["horse bird", "dog cat"]],
  [
    "each cue's own tags",
    ["{\\an8}<i>ねこを</i>", "<font color=red>いぬ。</font>"],
    ["{\\an8}<i>dog</i>", "<font color=red>cat.</font>"],
  ],
  ["fewer words than cues", ["それを", "ねこ。"], ["cat", "cat."]],
  ["sentences with no full stop", ["ねこ", "いぬ"], ["cat", "dog"]],
  ["a name cut between cues", ["ねこの松本", "城のいぬ。"], ["dog Matsumoto Castle", "cat."]],
  ["a title", ["第一話ねこ話", "いぬ。"], ["cat", "dog."]],
  ["a long pause", ["ねこを", "", "", "", "いぬ"], ["cat", "", "", "", "dog"]],
  ["a reply", ["ねこを", "- いぬ"], ["cat", "- dog"]],
  ["a sentence over lines", ["<i>ねこを</i> \n<i>いぬ</i>　"], ["<i>dog cat</i>"]],
  ["two speakers with dashes", ["－ねこを\n- いぬ"], ["-cat\n- dog"]],
  ["two speakers with names", ["（健太）ねこ\n健太：いぬ"], ["(Kenta) cat\nKenta: dog"]],
  ["two speakers in one italic", ["<i>ねこ。\nいぬ。</i>"], ["<i>cat.\ndog.</i>"]],
  ["a line with no Japanese", ["ねこ\n♪ La  la &amp; ♪"], ["cat\n♪ La  la &amp; ♪"]],
  ["an empty line in a cue", ["ねこ。\n\nいぬ。"], ["cat.\n\ndog."]],
  [
    "a name where the line would break",
    ["りすのわにの松本城のぞうのかめのうま"],
    ["horse turtle elephant\nMatsumoto Castle crocodile squirrel"],
  ],
])("SRT: %s", async (_, cues, expected) => expect(await text(srt(cues), "srt")).toBe(srt(expected)));

it("loses no word, leaves no cue empty and keeps lines short", () => {
  const cue = fc.array(fc.constantFrom(...Object.keys(WORDS)), { minLength: 1, maxLength: 9 });
  return fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(cue, fc.constantFrom("を", "。", "")), { minLength: 1, maxLength: 7 }),
      async (cues) => {
        const blocks = (await text(srt(cues.map(([words, end]) => words.join("の") + end)), "srt"))
          .trim()
          .split("\n\n");
        const lines = blocks.map((block) => block.split("\n").slice(2));
        expect(lines.filter((own) => own.length > 0)).toHaveLength(cues.length);
        for (const line of lines.flat()) expect(line).toMatch(/^\S.{0,41}$/);
        expect(lines.join(" ").match(/\w+/g).sort()).toEqual(
          cues.flatMap(([words]) => words.map((word) => WORDS[word])).sort(),
        );
      },
    ),
  );
});

const vtt = (...cues) =>
  `WEBVTT ねこ\n\n${cues.map((cue, at) => `ねこ${at}\n00:0${at}.000 --> 00:0${at + 1}.000 line:0\n${cue}\n`).join("\n")}`;
const ass = (...cues) =>
  `[Events]\nFormat: Start, End, Name, Text\nComment: 0:00:00.00,0:00:01.00,,ねこ\n${cues.map((cue, at) => `Dialogue: 0:00:0${at}.00,0:00:0${at + 1}.00,${cue}\n`).join("")}`;

it.each([
  [
    "vtt",
    vtt("<v 甲>ねこを\n<v 乙>いぬを", "<v 甲><c.red>とり</c>&amp;うま"),
    vtt("<v 甲>cat\n<v 乙>dog", "<v 甲>horse &amp; <c.red>bird</c>"),
  ],
  ["vtt", vtt("ねこ<00:00.500>いぬ"), vtt("dog<00:00.500> cat")],
  ["vtt", vtt("ドル屋"), vtt("A&amp;B &lt;i&gt; {\\N} --&gt;")],
  ["srt", srt(["ドル屋"]), srt(["A&B <\u2060i> {\u2060\\N} --\u2060>"])],
  ["ass", ass(",ドル屋"), ass(",A&B <i> \\{\\\u2060N\\} -->")],
  ["ass", ass("甲,{\\pos(1,2)}ねこ,を\\Nいぬ{ねこ}"), ass("甲,{\\pos(1,2)}dog cat{ねこ}")],
  [
    "ass",
    ass("甲,{\\c&HFF&}ねこ{\\r}といぬを", "乙,とりを", "乙,うま"),
    ass("甲,dog {\\c&HFF&}cat{\\r}", "乙,horse", "乙,bird"),
  ],
  ["ass", ass(",{\\p1}m 0 0 l 1 1{\\p0}"), ass(",{\\p1}m 0 0 l 1 1{\\p0}")],
])("keeps the notation of %s in %j", async (format, source, expected) =>
  expect(await text(source, format)).toBe(expected),
);

it.each([
  ["srt", "ねこです", "document:1: expected a timing line"],
  ["srt", `${srt(["ねこ"])}2\n00:00:1x,000 --> 00:00:20,000\nいぬ`, "document:6: expected a timing line"],
  ["vtt", srt(["ねこ"]), "document:1: a WebVTT file begins with WEBVTT"],
  ["vtt", `${vtt("ねこ")}\nいぬ\n`, "document:7: expected a timing line"],
  ["ass", "ねこ", "document: not ASS"],
  ["ass", `${ass()}Dialogue: 0,ねこ`, "document:4: expected the fields start, end, name, text"],
])("refuses as %s %j", (format, source, message) => expect(text(source, format)).rejects.toThrow(message));
