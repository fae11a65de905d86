import fc from "fast-check";
import { expect, it } from "vitest";
import { engineOf, reversing, translatorOn, WORDS } from "../../../test/support/word-engines.ts";
import { ServiceError } from "../../engines/services/service.ts";
import { UnfinishedError } from "../finished-lines.ts";
import { plainText } from "./inline.ts";
import { keepingTags } from "./keeping-tags.ts";
import { translateInline } from "./translate-inline.ts";

const { translator } = await translatorOn(reversing, { 松本城: "Matsumoto Castle", "Yahoo!横丁": "Yahoo Alley" });
const document = translator.document();

it.each([
  ["<b>ねこ</b>といぬ。", "dog <b>cat</b>."],
  ["<a>ねこと<b>いぬ</b></a>と[c=1]とり[/c]。", "[c=1]bird[/c] <a><b>dog</b> cat</a>."],
  ["<b>松本</b>城のねこ。", "cat <b>Matsumoto Castle</b>."],
  ["松<i>本城のねこ</i>といぬ。", "dog <i>cat Matsumoto Castle</i>."],
  ["<b>松本</b><i>城</i>のねこ。", "cat <b>Matsumoto</b> <i>Castle</i>."],
  ["<b>10</b>万のねこ。", "cat <b>100,000</b>."],
  ["Yahoo!横丁の<b>ねこ</b>。", "<b>cat</b> Yahoo Alley."],
  ["ねこ。<i>いぬ。とり。</i>うま。", "cat. <i>dog. bird.</i> horse."],
  ["<b>Plain</b> English, <i>English</i>.", "<b>Plain</b> English, <i>English</i>."],
  ["ねこと`<b>x</b>`", "`<b>x</b>` cat"],
])("gives %s as %s", async (source, text) =>
  expect(await document.translate([source])).toMatchObject([{ source, text }]),
);

it("reports a name by its spans in the lines as they are written", async () => {
  const source = "<i>ねこ</i>と<b>松本</b>城";
  const [[{ text, names }], [found]] = [await document.translate([source]), await document.findNames([source])];
  expect(text.slice(...names[0].targetSpan)).toBe("Matsumoto Castle");
  for (const [name] of [names, found.names]) expect(source.slice(...name.sourceSpan)).toBe("松本</b>城");
});

it("asks the engine where the tags go when the words read otherwise on their own", async () => {
  const answers = {
    こちらを見て: "Please look here now",
    こちら: "this way",
    "<slot0>こちら<slot1>を見て": "Look <slot0> here <slot1>",
  };
  const own = await translatorOn(engineOf((text) => answers[text]));
  expect(await own.text("<a>こちら</a>を見て", "html")).toBe("Please look <a>here</a> now");
});

it("keeps a tag on its side of a colon, whatever its words become", async () => {
  const own = await translatorOn(engineOf((text) => (text === "注意:走れ" ? "NB: run along now" : "caution")));
  expect(await own.text("<b>注意</b>:走れ", "html")).toBe("<b>NB</b>: run along now");
});

it("hands on the lines that were finished before a service failed", async () => {
  const inner = translator.document();
  const failing = {
    ...inner,
    async translate(lines) {
      throw new UnfinishedError("quota", await inner.translate(lines.slice(0, 3)));
    },
  };
  const error = await keepingTags(failing)
    .translate(["<b>ねこ</b>といぬ", "うまと<b>とり</b>"])
    .catch((caught) => caught);
  expect(error).toBeInstanceOf(ServiceError);
  expect(error.finished.map(({ text }) => text)).toEqual(["dog <b>cat</b>"]);
});

const { items } = fc.letrec((tie) => ({
  items: fc.array(tie("item"), { maxLength: 6 }).map((parts) => parts.flat()),
  item: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...Object.keys(WORDS), "。", " ", "、", "「", "」", "{g0}", "<g0>", "𠮷", "25", "\ufffc", "\u200b"),
    fc.constantFrom("object", "point", "break").map((kind) => ({ kind })),
    tie("items").map((inner) => [{ kind: "open" }, ...inner, { kind: "close" }]),
  ),
}));

/** For each tag but the objects, the opening tag that it stands in. */
function parents(inline) {
  const [found, opened] = [new Map(), []];
  for (const item of inline.filter((one) => one.kind && one.kind !== "object")) {
    found.set(item, item.kind === "close" ? opened.pop() : opened.at(-1));
    if (item.kind === "open") opened.push(item);
  }
  return found;
}

it("keeps every tag once and nested as it was, whatever the engine does", async () => {
  let scramble = (text) => text;
  const wild = await translatorOn(engineOf((text) => scramble(text)));
  const choices = fc.array(fc.nat(), { minLength: 1, maxLength: 9 });
  await fc.assert(
    fc.asyncProperty(items, choices, async (generated, picks) => {
      scramble = (text) => {
        const pool = [...(text.match(/<slot\d+>/g) ?? []), "cat", "dog", "the", ",", "."];
        return picks.map((pick) => pool[(pick + text.length) % pool.length]).join(" ");
      };
      const source = ["ねこ", ...generated].map((item) => (item.kind ? { ...item } : item));
      const [{ inline, text }] = await translateInline(wild.translator.document(), [source]);
      const tags = (all) => all.filter(({ kind }) => kind);
      expect(tags(inline)).toHaveLength(tags(source).length);
      expect(tags(source).every((tag) => inline.includes(tag))).toBe(true);
      const after = parents(inline);
      for (const [tag, parent] of parents(source)) expect(after.get(tag)).toBe(parent);
      expect(plainText(inline)).toBe(text);
    }),
    { numRuns: 400 },
  );
});
