import { expect, it } from "vitest";
import { engineOf, reversing, translatorOn, WORDS } from "../../test/support/word-engines.ts";

const { text } = await translatorOn(reversing, { ドル屋: "A&B" });
const { text: sameIfUnknown } = await translatorOn(engineOf((source) => WORDS[source] ?? source));
const version1 = (units, language = ' target-language="en-GB"') =>
  `<xliff version="1.2"><file source-language="ja"${language}><body>${units}</body></file></xliff>`;
const version2 = (units, language = ' trgLang="en"') => `<xliff version="2.0"${language}><file>${units}</file></xliff>`;
const target = (inside) => `<target state="needs-review-translation">${inside}</target>`;

it.each([
  ["<source>ドル屋</source>|<note>ねこ</note>", "", target("A&amp;B")],
  ["<source>ねこ</source>|", '<target state="new"/>', target("cat")],
  ["<source>ねこ</source>|", "<target>ねこ</target>", target("cat")],
  ["<source>ねこ</source>|", "<target>Kitty</target>", "<target>Kitty</target>"],
  ['<source><ph id="1">ねこ</ph>と<x id="2"/>のいぬ</source>|', "", target('dog <x id="2"/> <ph id="1">ねこ</ph>')],
  [
    '<source><bpt id="1">&lt;b></bpt>ねこ<ept id="1">&lt;/b></ept>といぬ</source>|',
    "",
    target('dog <bpt id="1">&lt;b></bpt>cat<ept id="1">&lt;/b></ept>'),
  ],
  [
    '<source>ねこ。いぬ。</source><seg-source><mrk mtype="seg">ねこ。</mrk><mrk mtype="seg">いぬ。</mrk></seg-source>|',
    "",
    target('<mrk mtype="seg">cat.</mrk> <mrk mtype="seg">dog.</mrk>'),
  ],
  ["\n <source>ねこと\n  いぬ</source>|", "", `\n ${target("dog cat")}`],
])("XLIFF 1.2: %j with %j", async (unit, before, after) => {
  const file = (filled) => version1(`<trans-unit id="1">${unit.replace("|", filled)}</trans-unit>`);
  expect(await text(file(before), "xliff")).toBe(file(after));
});

it.each([
  ['<pc id="1">ねこ</pc>と<ph id="2"/>', '<ph id="2"/> <pc id="1">cat</pc>'],
  ['<sc id="1"/>ねこ<ec startRef="1"/>といぬ', 'dog <sc id="1"/>cat<ec startRef="1"/>'],
  ['<mrk id="1" translate="no">ねこ</mrk>といぬ', 'dog <mrk id="1" translate="no">ねこ</mrk>'],
])("XLIFF 2: %s", async (source, translated) => {
  expect(
    await text(version2(`<unit><segment state="initial"><source>${source}</source></segment></unit>`, ""), "xliff"),
  ).toBe(
    version2(
      `<unit><segment state="translated"><source>${source}</source><target>${translated}</target></segment></unit>`,
    ),
  );
});

it("names the target language once, though the first unit comes back unchanged", async () => {
  const units = ["うし", "ねこ", "いぬ"].map((source) => `<trans-unit><source>${source}</source></trans-unit>`);
  const translated = await sameIfUnknown(version1(units.join(""), ""), "xliff");
  expect(translated.match(/target-language="en"/g)).toHaveLength(1);
});

it.each([
  version1('<group translate="no"><trans-unit><source>ねこ</source></trans-unit></group>'),
  version2('<unit translate="no"><segment><source>ねこ</source></segment></unit>'),
])("leaves %s alone", async (source) => expect(await text(source, "xliff")).toBe(source));

it.each([
  [
    version1("<trans-unit><source>ねこ</source></trans-unit>", ' target-language="fr"'),
    ":1: the target language is fr",
  ],
  [version1("\n<trans-unit><source>ねこ</trans-unit>"), ":2: not well-formed XML: <source> is never closed"],
  ["<html/>", ": not XLIFF"],
])("refuses %s", (source, message) => expect(text(source, "xliff")).rejects.toThrow(`document${message}`));
